### Challenges and homework
