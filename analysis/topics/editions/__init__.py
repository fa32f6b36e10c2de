"""Which prices move between editions?"""
