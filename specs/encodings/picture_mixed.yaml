# yaml-language-server: $schema=../../schemas/encoding.json
definition: A picture whose arrangement, shapes, font and colours all differ from the plain one's.
extends: picture
look:
  arrangement: grid
  shape: hexagon
  font: serif
  page: "#e9f3ea"
  ink: "#6b2d0f"
  text: "#ffffff"
  fills: ["#1b5e3a"]
