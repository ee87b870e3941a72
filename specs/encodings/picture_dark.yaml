# yaml-language-server: $schema=../../schemas/encoding.json
definition: A picture in light colours on a dark page.
extends: picture
look: {page: "#14181f", ink: "#e8e8e8", text: "#ffffff", fills: ["#24508f"]}
