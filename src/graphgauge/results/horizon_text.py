"""Put a horizon and a climb into words, for the terminal and the report alike."""

from .summary_format import ClimbFacts, Horizon


def horizon_text(horizon: Horizon) -> str:
    """Write a horizon's number of nodes, or its bound: "140", "above 2,048" or "below 16"."""
    if horizon["nodes"] is not None:
        return f"{horizon['nodes']:,.0f}"
    if "above" in horizon:
        return f"above {horizon['above']:,}"
    return f"below {horizon['below']:,}"


def interval_text(horizon: Horizon) -> str:
    """Write a horizon's interval, of which either end may lie beyond the sizes that were asked."""
    low, high = horizon["ci"]
    if low is not None and high is not None:
        return f"{low:,.0f} – {high:,.0f}"
    if low is not None:
        return f"{low:,.0f} or more"
    if high is not None:
        return f"{high:,.0f} or fewer"
    return "any size"


def climb_text(climb: ClimbFacts) -> str:
    """Say what a climb left out, and what that does to its accuracy."""
    if climb["finished"] and not climb["not_asked"]:
        return "This climb asked every size of every task."
    subject = "This climb" if climb["finished"] else "This climb is not finished, and"
    return (
        f"{subject} did not ask {climb['not_asked']:,} of the larger items. Its accuracy is over those that it asked, "
        "which depend on the model, so compare runs by their horizons."
    )
