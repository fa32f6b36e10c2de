"""The verbs of a rule file, with a module for each family and a class for each verb."""
