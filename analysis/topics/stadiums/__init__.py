"""What should a stadium cost?"""
