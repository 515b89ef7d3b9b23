"""Find our own comment on an issue, and restore the state that its marker holds."""

from collections.abc import Callable

from bot.store.issues import Thread
from bot.store.tables import Comment, CommentKind, IssueState
from bot.text.markers import Marker


def find(thread: Thread, state: IssueState, login: Callable[[], str]) -> list[Comment]:
    """Find our comments, of which there should be one at most, by id or else by marker and author.

    The oldest comes first, so that all workers agree on which to keep. A marker further down may be a quotation by
    another workflow, which shares the Action's login, so it counts only if there is no better comment.
    """
    marked = [each for each in thread.comments if each.kind == CommentKind.MARKED and each.id != state.comment_id]
    marked = [each for each in marked if each.author == login()]
    known = [each for each in thread.comments if each.id == state.comment_id]
    certain = known + [each for each in marked if Marker.find(each.body.partition("\n")[0])]
    return sorted(certain, key=lambda each: each.id) or marked[:1]


def marker_of(comment: Comment | None) -> Marker | None:
    """Give the comment's marker, unless the issue was transferred: its numbers are then another repository's."""
    marker = Marker.find(comment.body) if comment else None
    return marker if comment and marker and marker.repository_id == comment.repository_id else None


def adopt(state: IssueState, comment: Comment | None) -> None:
    """Record our comment and its marker in the state. If a recorded comment is missing, mark it as deleted."""
    if comment:
        state.comment_id, state.comment_node_id, state.comment_deleted = comment.id, comment.node_id, False
        state.posting_at = state.posting_at or comment.created_at
    elif state.comment_id:
        state.comment_id, state.comment_node_id, state.comment_deleted = None, None, True
        state.posting_at, state.cited, state.requests = None, [], []
    if marker := marker_of(comment):
        state.rejected = sorted({*state.rejected, *marker.rejected})
        state.suggested = sorted({*state.suggested, *marker.same})
