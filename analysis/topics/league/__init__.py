"""Who gains from a league's house rules?"""
