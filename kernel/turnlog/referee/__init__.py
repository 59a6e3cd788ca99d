"""Reading a finished or running game: its report, its explanations and its audit."""
