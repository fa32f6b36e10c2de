"""Who gets hurt?"""
