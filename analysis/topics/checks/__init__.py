"""Can the prices be trusted?"""
