"""What are the odds of each spell?"""
