"""The first door: a small grammar for what stands inside a marker. The rewards use no other.

Every token is accounted for. It is the value, decoration, a label or unit, or a part of one plain statement in the
question's own words. Anything else means that there is no reading.
"""
