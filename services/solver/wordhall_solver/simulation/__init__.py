"""A strategy played against every answer."""
