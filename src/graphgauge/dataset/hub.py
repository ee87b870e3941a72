"""Releases on the Hugging Face Hub: fetch one into the cache, or upload and tag one."""

import contextlib
import re
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.text import read_text

from .manifest import CARD, MANIFEST, Manifest

_REPO = r"[\w.-]+/[\w.-]+"
_OF_A_RELEASE = re.compile(r"[\w-]+/\w+-\d{5}\.parquet|specs/\w+/[\w-]+\.yaml")


def fetched(address: str) -> Path:
    """The cache serves a release that was fetched before, also when the Hub cannot be reached."""
    from huggingface_hub import constants, snapshot_download, utils

    if not (found := re.fullmatch(rf"hf://datasets/({_REPO})(?:@([^@\s]+?))?/?", address)):
        raise GraphGaugeError(f"{address}: write it as hf://datasets/OWNER/NAME, or with @TAG at its end.")
    if not sys.stderr.isatty() and constants.HF_HUB_DISABLE_PROGRESS_BARS is None:
        utils.disable_progress_bars()  # type: ignore[attr-defined]
    with _explained(address, "Check its name and tag, and for a private one log in with `hf auth login`"):
        patterns = [MANIFEST, CARD, "specs/*.yaml", "*.parquet"]
        try:
            return Path(snapshot_download(found[1], repo_type="dataset", revision=found[2], allow_patterns=patterns))
        except OSError:
            if constants.HF_HUB_OFFLINE:
                raise GraphGaugeError(f"{address}: it is not in the cache. Unset HF_HUB_OFFLINE to fetch it.") from None
            raise


def address_of(folder: Path) -> str | None:
    """Of the commit that is, or was, at this place in the Hub's cache."""
    found = re.search(r"/datasets--([\w.-]+?)--([\w.-]+)/snapshots/([0-9a-f]{40})$", folder.as_posix())
    return found and "hf://datasets/{}/{}@{}".format(*found.groups())


def check_names(repo: str, tag: str) -> None:
    if not re.fullmatch(_REPO, repo):
        raise GraphGaugeError(f"--repo {repo}: write it as OWNER/NAME.")
    if tag == "main":
        raise GraphGaugeError("--tag main: that is the name of the branch. Give another, such as 1.0.0.")
    if not re.fullmatch(r"\w+(?:[.+-]\w+)*", tag):
        raise GraphGaugeError(f"--tag {tag}: use letters, digits, dots and hyphens, as in 1.0.0.")


def check_token() -> None:
    from huggingface_hub import get_token

    if not get_token():
        raise GraphGaugeError(
            "there is no Hugging Face token. Run `hf auth login`, or set HF_TOKEN to one that may write."
        )


def upload(folder: Path, manifest: Manifest, card: str, repo: str, tag: str, private: bool) -> dict[str, Any]:
    """One commit and then the tag, so that a job that is cut short leaves the Hub whole, and can be run again."""
    from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi

    api: Any = HfApi()
    where = {"repo_id": repo, "repo_type": "dataset"}
    with _explained(repo, f"Use a token that may write to {repo.partition('/')[0]}"):
        api.create_repo(**where, private=private, exist_ok=True)
        head, tagged = _revision(api, repo, "main"), _revision(api, repo, tag)
        if private and head and head.private is False:
            raise GraphGaugeError(
                f"{repo}: it is public already. Make it private in its settings, or choose another --repo."
            )
        if tagged:
            for name, ours in ((MANIFEST, read_text(folder / MANIFEST)), (CARD, card)):
                if _lines_at(api, repo, tagged.sha, name) != ours.splitlines():
                    raise GraphGaugeError(
                        f"{repo}: its tag {tag} is on another {name}, and is never moved. Give a new --tag."
                    )
            return {"commit": tagged.sha, "uploaded": False, "removed": []}
        names, parent = manifest.files(), head and head.sha
        there = api.list_repo_files(**where, revision=parent) if parent else []
        stale = sorted(name for name in set(there).difference(names) if _OF_A_RELEASE.fullmatch(name))
        operations = [CommitOperationAdd(name, card.encode() if name == CARD else folder / name) for name in names]
        commit = api.create_commit(
            **where,
            operations=[*operations, *map(CommitOperationDelete, stale)],
            commit_message=f"Release {tag}",
            parent_commit=parent,
        )
    with _explained(f"{repo}: the release is committed, and not yet tagged", "Use a token that may make tags"):
        api.create_tag(**where, tag=tag, revision=commit.oid)
    return {"commit": commit.oid, "uploaded": True, "removed": stale}


def _revision(api: Any, repo: str, revision: str) -> Any:
    with _unless_absent():
        return api.dataset_info(repo, revision=revision)


def _lines_at(api: Any, repo: str, commit: str, name: str) -> list[str] | None:
    with _unless_absent():
        return read_text(Path(api.hf_hub_download(repo, name, repo_type="dataset", revision=commit))).splitlines()
    return None


def _status(error: BaseException | None) -> int | None:
    if error is None:
        return None
    return getattr(getattr(error, "response", None), "status_code", None) or _status(error.__cause__)


@contextlib.contextmanager
def _unless_absent() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if _status(error) != 404:
            raise


@contextlib.contextmanager
def _explained(place: str, if_refused: str) -> Iterator[None]:
    try:
        yield
    except GraphGaugeError:
        raise
    # The client raises the errors of whichever HTTP and upload libraries it has, which share no base.
    except Exception as error:
        cause = textwrap.shorten(str(getattr(error, "server_message", None) or error).rstrip("."), 200, placeholder="…")
        if (status := _status(error)) in (401, 403, 404):
            raise GraphGaugeError(f"{place}: the Hub answers {status} ({cause}). {if_refused}.") from None
        raise GraphGaugeError(
            f"{place}: the transfer failed ({cause}). Check the network and the disk, and run it again."
        ) from None
