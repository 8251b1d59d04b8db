"""What Desert Storm and the operations share: sites that the crew chooses among, lasting damage, and clocks."""
