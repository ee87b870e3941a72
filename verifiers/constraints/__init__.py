"""One function for each constraint type. It takes the value read, the graph if it asks for it, and its parameters."""
