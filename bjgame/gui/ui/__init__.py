"""The widget kit: a canvas, controls and layout. It knows nothing of blackjack."""
