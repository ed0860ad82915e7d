"""Choosing a table, and editing the rules of your own."""
