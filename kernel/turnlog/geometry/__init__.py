"""Game-free geometry: `hexes` for maps, `tabletop` for tables measured in inches."""
