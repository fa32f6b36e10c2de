"""Why believe the simulated coach?"""
