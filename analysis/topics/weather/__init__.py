"""What does the weather do?"""
