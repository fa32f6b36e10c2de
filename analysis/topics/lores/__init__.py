"""What are the lore items worth?"""
