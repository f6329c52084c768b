"""Everything that draws: pictures, the player, charts and panels."""
