"""The reverse parser: from an instruction in any wording, back to the requirements that it states."""
