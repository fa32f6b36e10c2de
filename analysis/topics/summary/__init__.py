"""What matters most in a report on rules?"""
