"""The standalone app's recipe and licences, and an installer around it for each system."""
