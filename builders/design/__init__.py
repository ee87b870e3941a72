"""The builder for design problems, and the designers that construct their witnesses."""
