"""What should a caster cost?"""
