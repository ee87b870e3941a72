"""Figures that a verdict reports beside its status. They fail nothing."""
