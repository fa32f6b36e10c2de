"""What do the other rules that bind both teams do?"""
