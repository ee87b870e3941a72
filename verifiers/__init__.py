"""Reply to verdict, and the second opinion on every label. Nothing here imports the builders."""
