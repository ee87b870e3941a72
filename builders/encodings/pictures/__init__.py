"""From a graph to a picture: places for its nodes, then a scene, then pixels."""
