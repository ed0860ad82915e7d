"""The calculator, which says what each play is worth for any cards."""
