# The names of the places, by their folders in assets/places.

place-chart-table = Chart table
place-garden = Garden
place-glasshouse-sunset = Glasshouse at sunset
place-glasshouse = Glasshouse
place-kitchen-evening = Kitchen at supper
place-kitchen = Kitchen
place-locksmith-morning = Locksmith's in the morning
place-locksmith = Locksmith's
place-machine-shop-dawn = Machine shop at dawn
place-machine-shop = Machine shop
place-observatory-dawn = Observatory at dawn
place-observatory = Observatory
place-tailor-night = Tailor's by moonlight
place-tailor = Tailor's bench
place-tea-house = Tea house
place-workshop-dusk = Workshop at dusk
place-workshop = Workshop
