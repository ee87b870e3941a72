"""Download a file over HTTP."""

from graphgauge.core.errors import GraphGaugeError

from .terminal import progress

_TIMEOUT_SECONDS = 60


class DownloadError(GraphGaugeError):
    """A download failed. The message is only the reason, such as "Not Found", for the caller to put in a sentence."""


def download(url: str, label: str) -> bytes:
    """Return the whole content at a URL, following redirects and showing progress under `label`."""
    import httpx2

    # A checksum is of the stored bytes, so they must be neither packed for the transfer nor unpacked after it.
    headers = {"Accept-Encoding": "identity"}
    chunks = []
    try:
        with httpx2.stream("GET", url, headers=headers, follow_redirects=True, timeout=_TIMEOUT_SECONDS) as response:
            if not response.is_success:
                raise DownloadError(response.reason_phrase or f"status {response.status_code}")
            with progress(label, int(response.headers.get("Content-Length", 0))) as advance:
                for chunk in response.iter_raw():
                    chunks.append(chunk)
                    advance(len(chunk))
    except httpx2.RemoteProtocolError:
        raise DownloadError("the connection closed early") from None
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise DownloadError(str(error) or type(error).__name__) from None
    return b"".join(chunks)
