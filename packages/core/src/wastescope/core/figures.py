"""The names of the figures that a campaign gives, and what they are called in print."""

FIGURES = {
    "built_m2": "Built, m2",
    "demolished_m2": "Demolished, m2",
    "engineering_t": "Engineering waste, t",
    "demolition_t": "Demolition waste, t",
    "waste_t": "All waste, t",
    "landfilled_t": "Added to landfill, t",
    "conversion_rate": "Conversion rate",
}
