"""What to bet and play from what can be seen. Nothing here is public.

Of these modules only `policy` imports NumPy, by way of the chart.
"""
