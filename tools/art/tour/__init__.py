"""The Tour: a badge and a poster for each stop, and the four storeys of the house."""
