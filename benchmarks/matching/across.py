"""How often a crash is found in another repository, beside how often in its own: python -m benchmarks.matching.across.

Each of the cases is judged twice against the cases of all other repositories: once as its own tracker's earlier issues,
and once as upstreams, one for each repository. Exits 1 if the upstreams find fewer or name a wrong one.
"""

import sys

from benchmarks.matching.data import cached_embedder
from tests.match.across import judge_across


def main():
    missed = False
    for with_project in (False, True):
        outcomes = judge_across(cached_embedder(), with_project=with_project)
        shared = [each for each in outcomes if each.is_shared]
        home, away = (sum(getattr(each, where) == "right" for each in shared) for where in ("at_home", "upstream"))
        wrong = [sum(getattr(each, where) == "wrong" for each in outcomes) for where in ("at_home", "upstream")]
        print(f"{'with' if with_project else 'without'} the project's name: {len(shared)} of {len(outcomes)} cases")
        print(f"  found in one repository: {home}, with {wrong[0]} wrong; as upstreams: {away}, with {wrong[1]} wrong")
        for each in outcomes:
            if each.at_home != each.upstream:
                print(f"  {each.name}: {each.at_home} in one repository, {each.upstream} as upstreams")
        missed |= away < home or wrong[1] > 0
    return missed


if __name__ == "__main__":
    sys.exit(main())
