"""The built-in specs. This file only lets the plug-in entry point find the folder."""
