"""Find the part of a reply that gives the answer, apart from reasoning, echoes and doubts."""
