"""What is each spell worth?"""
