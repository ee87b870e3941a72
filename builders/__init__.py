"""Spec to rows. Nothing here imports the verifiers, which is what makes their agreement a proof."""
