"""Telling from a server's words that its model takes no pictures."""

import pytest

from graphgauge.run.server.failures import Failure, failure_of


@pytest.mark.parametrize(
    ("status", "message", "failure"),
    [
        (400, "Invalid content type. image_url is only supported by certain models.", Failure.PICTURE),
        (404, "No endpoints found that support image input", Failure.PICTURE),
        (500, "image input is not supported - hint: you may need to provide the mmproj", Failure.PICTURE),
        (400, "m is not a multimodal model", Failure.PICTURE),
        (400, "'seed' is not supported with llama3.2-vision", Failure.REQUEST),
        (400, "phi-4-multimodal: logprobs are not supported", Failure.REQUEST),
        (429, "Provisioned throughput is not enabled, so slow down", Failure.BUSY),
    ],
)
def test_only_a_refusal_of_pictures_is_taken_for_one(status, message, failure):
    assert failure_of(status, message) is failure
