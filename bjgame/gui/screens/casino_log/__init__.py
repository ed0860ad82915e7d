"""The casino log: its plot and its visits, a form for one, and spreadsheets."""
