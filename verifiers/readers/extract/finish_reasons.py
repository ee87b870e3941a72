"""What a provider's finish reason says of a reply."""

_LENGTH_STOPS = frozenset(
    {"length", "max_tokens", "max_output_tokens", "model_length", "model_context_window_exceeded"}
)
# Servers send these with HTTP 200 and the text so far, which is not the model's answer.
_FAULTS = frozenset({"error", "abort", "aborted", "insufficient_system_resource", "network_error"})


def is_a_length_stop(finish_reason: str | None) -> bool:
    """Tell whether the reply was cut off at a limit on its tokens."""
    return (finish_reason or "").lower() in _LENGTH_STOPS


def is_a_fault(finish_reason: str | None) -> bool:
    """Tell whether the request failed, or the server gave up on it."""
    return (finish_reason or "").lower() in _FAULTS
