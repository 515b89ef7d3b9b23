"""Recognise our own comment on an issue, and record what it tells."""

from collections.abc import Callable

from bot.store.issues import Thread
from bot.store.tables import Comment, CommentKind, IssueState
from bot.text.markers import Marker


def find(thread: Thread, state: IssueState, login: Callable[[], str]) -> Comment | None:
    """Find our comment by its id, or else by marker and author, as anyone can paste the marker."""
    known = next((each for each in thread.comments if each.id == state.comment_id), None)
    marked = (each for each in thread.comments if each.kind == CommentKind.MARKED and each.author == login())
    return known or next(marked, None)


def marker_of(comment: Comment | None) -> Marker | None:
    """Give the comment's marker, unless it came along from another repository, whose numbers it holds."""
    marker = Marker.find(comment.body) if comment else None
    return marker if comment and marker and marker.repository_id == comment.repository_id else None


def adopt(state: IssueState, comment: Comment | None) -> None:
    """Record our comment and what its marker remembers. One that we knew of and no longer find was deleted."""
    if comment:
        state.comment_id, state.comment_node_id, state.comment_deleted = comment.id, comment.node_id, False
        state.posting_at = state.posting_at or comment.created_at
    elif state.comment_id:
        state.comment_id, state.comment_node_id, state.comment_deleted = None, None, True
        state.posting_at, state.cited, state.requests = None, [], []
    if marker := marker_of(comment):
        state.rejected = sorted({*state.rejected, *marker.rejected})
        state.suggested = sorted({*state.suggested, *marker.same})
