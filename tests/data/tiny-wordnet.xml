<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.3.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
  <!-- A small lexicon for tests. Its interlingual ids are made up. -->
  <Lexicon id="tiny" label="Tiny wordnet" language="en" email="tiny@example.org" license="https://creativecommons.org/publicdomain/zero/1.0/" version="1">
    <LexicalEntry id="tiny-w-Albert_Einstein-n"><Lemma writtenForm="Albert Einstein" partOfSpeech="n"/><Sense id="tiny-s-Albert_Einstein-einstein" synset="tiny-einstein-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-Asia-n"><Lemma writtenForm="Asia" partOfSpeech="n"/><Sense id="tiny-s-Asia-asia" synset="tiny-asia-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-EU-n"><Lemma writtenForm="EU" partOfSpeech="n"/><Sense id="tiny-s-EU-european_union" synset="tiny-european_union-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-Einstein-n"><Lemma writtenForm="Einstein" partOfSpeech="n"/><Sense id="tiny-s-Einstein-einstein" synset="tiny-einstein-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-Europe-n"><Lemma writtenForm="Europe" partOfSpeech="n"/><Sense id="tiny-s-Europe-europe" synset="tiny-europe-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-European_Union-n"><Lemma writtenForm="European Union" partOfSpeech="n"/><Sense id="tiny-s-European_Union-european_union" synset="tiny-european_union-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-France-n"><Lemma writtenForm="France" partOfSpeech="n"/><Sense id="tiny-s-France-france" synset="tiny-france-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-Georgia-n"><Lemma writtenForm="Georgia" partOfSpeech="n"/><Sense id="tiny-s-Georgia-georgia_state" synset="tiny-georgia_state-n"/><Sense id="tiny-s-Georgia-georgia_country" synset="tiny-georgia_country-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-Lisboa-n"><Lemma writtenForm="Lisboa" partOfSpeech="n"/><Sense id="tiny-s-Lisboa-lisbon" synset="tiny-lisbon-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-Lisbon-n"><Lemma writtenForm="Lisbon" partOfSpeech="n"/><Sense id="tiny-s-Lisbon-lisbon" synset="tiny-lisbon-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-Madrid-n"><Lemma writtenForm="Madrid" partOfSpeech="n"/><Sense id="tiny-s-Madrid-madrid" synset="tiny-madrid-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-Mozart-n"><Lemma writtenForm="Mozart" partOfSpeech="n"/><Sense id="tiny-s-Mozart-mozart" synset="tiny-mozart-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-North_America-n"><Lemma writtenForm="North America" partOfSpeech="n"/><Sense id="tiny-s-North_America-north_america" synset="tiny-north_america-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-Paris-n"><Lemma writtenForm="Paris" partOfSpeech="n"/><Sense id="tiny-s-Paris-paris" synset="tiny-paris-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-Portugal-n"><Lemma writtenForm="Portugal" partOfSpeech="n"/><Sense id="tiny-s-Portugal-portugal" synset="tiny-portugal-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-Portuguese-a"><Lemma writtenForm="Portuguese" partOfSpeech="a"/><Sense id="tiny-s-Portuguese-portuguese" synset="tiny-portuguese-a"><SenseRelation relType="pertainym" target="tiny-s-Portugal-portugal"/></Sense></LexicalEntry>
    <LexicalEntry id="tiny-w-Seine-n"><Lemma writtenForm="Seine" partOfSpeech="n"/><Sense id="tiny-s-Seine-seine" synset="tiny-seine-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-Seine_River-n"><Lemma writtenForm="Seine River" partOfSpeech="n"/><Sense id="tiny-s-Seine_River-seine" synset="tiny-seine-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-Spain-n"><Lemma writtenForm="Spain" partOfSpeech="n"/><Sense id="tiny-s-Spain-spain" synset="tiny-spain-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-Tagus-n"><Lemma writtenForm="Tagus" partOfSpeech="n"/><Sense id="tiny-s-Tagus-tagus" synset="tiny-tagus-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-Tagus_River-n"><Lemma writtenForm="Tagus River" partOfSpeech="n"/><Sense id="tiny-s-Tagus_River-tagus" synset="tiny-tagus-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-USA-n"><Lemma writtenForm="USA" partOfSpeech="n"/><Sense id="tiny-s-USA-united_states" synset="tiny-united_states-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-United_States-n"><Lemma writtenForm="United States" partOfSpeech="n"/><Sense id="tiny-s-United_States-united_states" synset="tiny-united_states-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-Wolfgang_Amadeus_Mozart-n"><Lemma writtenForm="Wolfgang Amadeus Mozart" partOfSpeech="n"/><Sense id="tiny-s-Wolfgang_Amadeus_Mozart-mozart" synset="tiny-mozart-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-abstract_entity-n"><Lemma writtenForm="abstract entity" partOfSpeech="n"/><Sense id="tiny-s-abstract_entity-abstraction" synset="tiny-abstraction-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-abstraction-n"><Lemma writtenForm="abstraction" partOfSpeech="n"/><Sense id="tiny-s-abstraction-abstraction" synset="tiny-abstraction-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-aeroplane-n"><Lemma writtenForm="aeroplane" partOfSpeech="n"/><Sense id="tiny-s-aeroplane-airplane" synset="tiny-airplane-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-airplane-n"><Lemma writtenForm="airplane" partOfSpeech="n"/><Sense id="tiny-s-airplane-airplane" synset="tiny-airplane-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-alien-n"><Lemma writtenForm="alien" partOfSpeech="n"/><Sense id="tiny-s-alien-alien_foreigner" synset="tiny-alien_foreigner-n"/><Sense id="tiny-s-alien-alien_being" synset="tiny-alien_being-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-alloy-n"><Lemma writtenForm="alloy" partOfSpeech="n"/><Sense id="tiny-s-alloy-alloy" synset="tiny-alloy-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-animal-n"><Lemma writtenForm="animal" partOfSpeech="n"/><Sense id="tiny-s-animal-animal" synset="tiny-animal-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-artefact-n"><Lemma writtenForm="artefact" partOfSpeech="n"/><Sense id="tiny-s-artefact-artifact" synset="tiny-artifact-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-artifact-n"><Lemma writtenForm="artifact" partOfSpeech="n"/><Sense id="tiny-s-artifact-artifact" synset="tiny-artifact-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-author-n"><Lemma writtenForm="author" partOfSpeech="n"/><Sense id="tiny-s-author-writer" synset="tiny-writer-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-automobile-n"><Lemma writtenForm="automobile" partOfSpeech="n"/><Sense id="tiny-s-automobile-car" synset="tiny-car-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-bank-n"><Lemma writtenForm="bank" partOfSpeech="n"/><Sense id="tiny-s-bank-bank_company" synset="tiny-bank_company-n"/><Sense id="tiny-s-bank-bank_river" synset="tiny-bank_river-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-bass-n"><Lemma writtenForm="bass" partOfSpeech="n"/><Sense id="tiny-s-bass-bass_fish" synset="tiny-bass_fish-n"/><Sense id="tiny-s-bass-bass_instrument" synset="tiny-bass_instrument-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-beast-n"><Lemma writtenForm="beast" partOfSpeech="n"/><Sense id="tiny-s-beast-animal" synset="tiny-animal-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-bee-n"><Lemma writtenForm="bee" partOfSpeech="n"/><Sense id="tiny-s-bee-bee" synset="tiny-bee-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-being-n"><Lemma writtenForm="being" partOfSpeech="n"/><Sense id="tiny-s-being-organism" synset="tiny-organism-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-bicycle-n"><Lemma writtenForm="bicycle" partOfSpeech="n"/><Sense id="tiny-s-bicycle-bicycle" synset="tiny-bicycle-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-big-a"><Lemma writtenForm="big" partOfSpeech="a"/><Sense id="tiny-s-big-large" synset="tiny-large-a"/></LexicalEntry>
    <LexicalEntry id="tiny-w-bike-n"><Lemma writtenForm="bike" partOfSpeech="n"/><Sense id="tiny-s-bike-bicycle" synset="tiny-bicycle-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-bird-n"><Lemma writtenForm="bird" partOfSpeech="n"/><Sense id="tiny-s-bird-bird" synset="tiny-bird-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-body_of_water-n"><Lemma writtenForm="body of water" partOfSpeech="n"/><Sense id="tiny-s-body_of_water-body_of_water" synset="tiny-body_of_water-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-body_part-n"><Lemma writtenForm="body part" partOfSpeech="n"/><Sense id="tiny-s-body_part-body_part" synset="tiny-body_part-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-book-n"><Lemma writtenForm="book" partOfSpeech="n"/><Sense id="tiny-s-book-book" synset="tiny-book-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-bread-n"><Lemma writtenForm="bread" partOfSpeech="n"/><Sense id="tiny-s-bread-bread" synset="tiny-bread-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-bronze-n"><Lemma writtenForm="bronze" partOfSpeech="n"/><Sense id="tiny-s-bronze-bronze" synset="tiny-bronze-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-building-n"><Lemma writtenForm="building" partOfSpeech="n"/><Sense id="tiny-s-building-building" synset="tiny-building-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-canid-n"><Lemma writtenForm="canid" partOfSpeech="n"/><Sense id="tiny-s-canid-canine" synset="tiny-canine-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-canine-n"><Lemma writtenForm="canine" partOfSpeech="n"/><Sense id="tiny-s-canine-canine" synset="tiny-canine-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-capital-n"><Lemma writtenForm="capital" partOfSpeech="n"/><Sense id="tiny-s-capital-capital" synset="tiny-capital-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-capital_city-n"><Lemma writtenForm="capital city" partOfSpeech="n"/><Sense id="tiny-s-capital_city-capital" synset="tiny-capital-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-car-n"><Lemma writtenForm="car" partOfSpeech="n"/><Sense id="tiny-s-car-car" synset="tiny-car-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-carnivore-n"><Lemma writtenForm="carnivore" partOfSpeech="n"/><Sense id="tiny-s-carnivore-carnivore" synset="tiny-carnivore-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-cat-n"><Lemma writtenForm="cat" partOfSpeech="n"/><Sense id="tiny-s-cat-cat" synset="tiny-cat-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-child-n"><Lemma writtenForm="child" partOfSpeech="n"/><Form writtenForm="children"/><Sense id="tiny-s-child-child" synset="tiny-child-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-city-n"><Lemma writtenForm="city" partOfSpeech="n"/><Sense id="tiny-s-city-city" synset="tiny-city-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-company-n"><Lemma writtenForm="company" partOfSpeech="n"/><Sense id="tiny-s-company-company" synset="tiny-company-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-compose-v"><Lemma writtenForm="compose" partOfSpeech="v"/><Sense id="tiny-s-compose-compose" synset="tiny-compose-v"><SenseRelation relType="derivation" target="tiny-s-composer-composer"/></Sense></LexicalEntry>
    <LexicalEntry id="tiny-w-composer-n"><Lemma writtenForm="composer" partOfSpeech="n"/><Sense id="tiny-s-composer-composer" synset="tiny-composer-n"><SenseRelation relType="derivation" target="tiny-s-compose-compose"/></Sense></LexicalEntry>
    <LexicalEntry id="tiny-w-computer-n"><Lemma writtenForm="computer" partOfSpeech="n"/><Sense id="tiny-s-computer-computer" synset="tiny-computer-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-computer_mouse-n"><Lemma writtenForm="computer mouse" partOfSpeech="n"/><Sense id="tiny-s-computer_mouse-mouse_device" synset="tiny-mouse_device-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-continent-n"><Lemma writtenForm="continent" partOfSpeech="n"/><Sense id="tiny-s-continent-continent" synset="tiny-continent-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-copper-n"><Lemma writtenForm="copper" partOfSpeech="n"/><Sense id="tiny-s-copper-copper" synset="tiny-copper-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-country-n"><Lemma writtenForm="country" partOfSpeech="n"/><Sense id="tiny-s-country-country" synset="tiny-country-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-create-v"><Lemma writtenForm="create" partOfSpeech="v"/><Sense id="tiny-s-create-make" synset="tiny-make-v"/></LexicalEntry>
    <LexicalEntry id="tiny-w-creation-n"><Lemma writtenForm="creation" partOfSpeech="n"/><Sense id="tiny-s-creation-work" synset="tiny-work-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-device-n"><Lemma writtenForm="device" partOfSpeech="n"/><Sense id="tiny-s-device-device" synset="tiny-device-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-dog-n"><Lemma writtenForm="dog" partOfSpeech="n"/><Sense id="tiny-s-dog-dog" synset="tiny-dog-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-domestic_animal-n"><Lemma writtenForm="domestic animal" partOfSpeech="n"/><Sense id="tiny-s-domestic_animal-domestic_animal" synset="tiny-domestic_animal-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-domestic_dog-n"><Lemma writtenForm="domestic dog" partOfSpeech="n"/><Sense id="tiny-s-domestic_dog-dog" synset="tiny-dog-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-double_bass-n"><Lemma writtenForm="double bass" partOfSpeech="n"/><Sense id="tiny-s-double_bass-bass_instrument" synset="tiny-bass_instrument-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-drive-v"><Lemma writtenForm="drive" partOfSpeech="v"/><Form writtenForm="drove"/><Form writtenForm="driven"/><Sense id="tiny-s-drive-drive" synset="tiny-drive-v"/></LexicalEntry>
    <LexicalEntry id="tiny-w-drum-n"><Lemma writtenForm="drum" partOfSpeech="n"/><Sense id="tiny-s-drum-drum" synset="tiny-drum-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-eagle-n"><Lemma writtenForm="eagle" partOfSpeech="n"/><Sense id="tiny-s-eagle-eagle" synset="tiny-eagle-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-eat-v"><Lemma writtenForm="eat" partOfSpeech="v"/><Form writtenForm="ate"/><Form writtenForm="eaten"/><Sense id="tiny-s-eat-eat" synset="tiny-eat-v"/></LexicalEntry>
    <LexicalEntry id="tiny-w-engine-n"><Lemma writtenForm="engine" partOfSpeech="n"/><Sense id="tiny-s-engine-engine" synset="tiny-engine-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-entity-n"><Lemma writtenForm="entity" partOfSpeech="n"/><Sense id="tiny-s-entity-entity" synset="tiny-entity-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-extraterrestrial-n"><Lemma writtenForm="extraterrestrial" partOfSpeech="n"/><Sense id="tiny-s-extraterrestrial-alien_being" synset="tiny-alien_being-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-fast-r"><Lemma writtenForm="fast" partOfSpeech="r"/><Sense id="tiny-s-fast-quickly" synset="tiny-quickly-r"/></LexicalEntry>
    <LexicalEntry id="tiny-w-feather-n"><Lemma writtenForm="feather" partOfSpeech="n"/><Sense id="tiny-s-feather-feather" synset="tiny-feather-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-felid-n"><Lemma writtenForm="felid" partOfSpeech="n"/><Sense id="tiny-s-felid-feline" synset="tiny-feline-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-feline-n"><Lemma writtenForm="feline" partOfSpeech="n"/><Sense id="tiny-s-feline-feline" synset="tiny-feline-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-fiddle-n"><Lemma writtenForm="fiddle" partOfSpeech="n"/><Sense id="tiny-s-fiddle-violin" synset="tiny-violin-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-film-n"><Lemma writtenForm="film" partOfSpeech="n"/><Sense id="tiny-s-film-film" synset="tiny-film-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-fin-n"><Lemma writtenForm="fin" partOfSpeech="n"/><Sense id="tiny-s-fin-fin" synset="tiny-fin-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-firm-n"><Lemma writtenForm="firm" partOfSpeech="n"/><Sense id="tiny-s-firm-company" synset="tiny-company-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-fish-n"><Lemma writtenForm="fish" partOfSpeech="n"/><Sense id="tiny-s-fish-fish" synset="tiny-fish-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-fleet-n"><Lemma writtenForm="fleet" partOfSpeech="n"/><Sense id="tiny-s-fleet-fleet" synset="tiny-fleet-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-flock-n"><Lemma writtenForm="flock" partOfSpeech="n"/><Sense id="tiny-s-flock-flock" synset="tiny-flock-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-flora-n"><Lemma writtenForm="flora" partOfSpeech="n"/><Sense id="tiny-s-flora-plant" synset="tiny-plant-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-flour-n"><Lemma writtenForm="flour" partOfSpeech="n"/><Sense id="tiny-s-flour-flour" synset="tiny-flour-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-flower-n"><Lemma writtenForm="flower" partOfSpeech="n"/><Sense id="tiny-s-flower-flower" synset="tiny-flower-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-fly-v"><Lemma writtenForm="fly" partOfSpeech="v"/><Form writtenForm="flew"/><Form writtenForm="flown"/><Sense id="tiny-s-fly-fly" synset="tiny-fly-v"/></LexicalEntry>
    <LexicalEntry id="tiny-w-food-n"><Lemma writtenForm="food" partOfSpeech="n"/><Sense id="tiny-s-food-food" synset="tiny-food-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-foreigner-n"><Lemma writtenForm="foreigner" partOfSpeech="n"/><Sense id="tiny-s-foreigner-alien_foreigner" synset="tiny-alien_foreigner-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-forest-n"><Lemma writtenForm="forest" partOfSpeech="n"/><Sense id="tiny-s-forest-forest" synset="tiny-forest-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-fox-n"><Lemma writtenForm="fox" partOfSpeech="n"/><Sense id="tiny-s-fox-fox" synset="tiny-fox-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-fruit-n"><Lemma writtenForm="fruit" partOfSpeech="n"/><Sense id="tiny-s-fruit-fruit" synset="tiny-fruit-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-go-v"><Lemma writtenForm="go" partOfSpeech="v"/><Form writtenForm="went"/><Form writtenForm="gone"/><Sense id="tiny-s-go-move" synset="tiny-move-v"/></LexicalEntry>
    <LexicalEntry id="tiny-w-good-a"><Lemma writtenForm="good" partOfSpeech="a"/><Form writtenForm="better"/><Form writtenForm="best"/><Sense id="tiny-s-good-good" synset="tiny-good-a"/></LexicalEntry>
    <LexicalEntry id="tiny-w-goose-n"><Lemma writtenForm="goose" partOfSpeech="n"/><Form writtenForm="geese"/><Sense id="tiny-s-goose-goose" synset="tiny-goose-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-grass-n"><Lemma writtenForm="grass" partOfSpeech="n"/><Sense id="tiny-s-grass-grass" synset="tiny-grass-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-group-n"><Lemma writtenForm="group" partOfSpeech="n"/><Sense id="tiny-s-group-group" synset="tiny-group-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-guitar-n"><Lemma writtenForm="guitar" partOfSpeech="n"/><Sense id="tiny-s-guitar-guitar" synset="tiny-guitar-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-horse-n"><Lemma writtenForm="horse" partOfSpeech="n"/><Sense id="tiny-s-horse-horse" synset="tiny-horse-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-house_cat-n"><Lemma writtenForm="house cat" partOfSpeech="n"/><Sense id="tiny-s-house_cat-cat" synset="tiny-cat-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-huge-a"><Lemma writtenForm="huge" partOfSpeech="a"/><Sense id="tiny-s-huge-huge" synset="tiny-huge-a"/></LexicalEntry>
    <LexicalEntry id="tiny-w-human-n"><Lemma writtenForm="human" partOfSpeech="n"/><Sense id="tiny-s-human-person" synset="tiny-person-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-individual-n"><Lemma writtenForm="individual" partOfSpeech="n"/><Sense id="tiny-s-individual-person" synset="tiny-person-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-insect-n"><Lemma writtenForm="insect" partOfSpeech="n"/><Sense id="tiny-s-insect-insect" synset="tiny-insect-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-instrument-n"><Lemma writtenForm="instrument" partOfSpeech="n"/><Sense id="tiny-s-instrument-musical_instrument" synset="tiny-musical_instrument-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-iron-n"><Lemma writtenForm="iron" partOfSpeech="n"/><Sense id="tiny-s-iron-iron" synset="tiny-iron-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-kid-n"><Lemma writtenForm="kid" partOfSpeech="n"/><Sense id="tiny-s-kid-child" synset="tiny-child-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-knife-n"><Lemma writtenForm="knife" partOfSpeech="n"/><Form writtenForm="knives"/><Sense id="tiny-s-knife-knife" synset="tiny-knife-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-lake-n"><Lemma writtenForm="lake" partOfSpeech="n"/><Sense id="tiny-s-lake-lake" synset="tiny-lake-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-large-a"><Lemma writtenForm="large" partOfSpeech="a"/><Sense id="tiny-s-large-large" synset="tiny-large-a"><SenseRelation relType="antonym" target="tiny-s-small-small"/></Sense></LexicalEntry>
    <LexicalEntry id="tiny-w-leaf-n"><Lemma writtenForm="leaf" partOfSpeech="n"/><Form writtenForm="leaves"/><Sense id="tiny-s-leaf-leaf" synset="tiny-leaf-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-lion-n"><Lemma writtenForm="lion" partOfSpeech="n"/><Sense id="tiny-s-lion-lion" synset="tiny-lion-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-little-a"><Lemma writtenForm="little" partOfSpeech="a"/><Sense id="tiny-s-little-small" synset="tiny-small-a"/></LexicalEntry>
    <LexicalEntry id="tiny-w-living_thing-n"><Lemma writtenForm="living thing" partOfSpeech="n"/><Sense id="tiny-s-living_thing-living_thing" synset="tiny-living_thing-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-location-n"><Lemma writtenForm="location" partOfSpeech="n"/><Sense id="tiny-s-location-location" synset="tiny-location-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-lorry-n"><Lemma writtenForm="lorry" partOfSpeech="n"/><Sense id="tiny-s-lorry-truck" synset="tiny-truck-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-machine-n"><Lemma writtenForm="machine" partOfSpeech="n"/><Sense id="tiny-s-machine-machine" synset="tiny-machine-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-make-v"><Lemma writtenForm="make" partOfSpeech="v"/><Form writtenForm="made"/><Sense id="tiny-s-make-make" synset="tiny-make-v"/></LexicalEntry>
    <LexicalEntry id="tiny-w-mammal-n"><Lemma writtenForm="mammal" partOfSpeech="n"/><Sense id="tiny-s-mammal-mammal" synset="tiny-mammal-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-matter-n"><Lemma writtenForm="matter" partOfSpeech="n"/><Sense id="tiny-s-matter-substance" synset="tiny-substance-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-metal-n"><Lemma writtenForm="metal" partOfSpeech="n"/><Sense id="tiny-s-metal-metal" synset="tiny-metal-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-motor-n"><Lemma writtenForm="motor" partOfSpeech="n"/><Sense id="tiny-s-motor-engine" synset="tiny-engine-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-motor_vehicle-n"><Lemma writtenForm="motor vehicle" partOfSpeech="n"/><Sense id="tiny-s-motor_vehicle-motor_vehicle" synset="tiny-motor_vehicle-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-motorcar-n"><Lemma writtenForm="motorcar" partOfSpeech="n"/><Sense id="tiny-s-motorcar-car" synset="tiny-car-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-mouse-n"><Lemma writtenForm="mouse" partOfSpeech="n"/><Form writtenForm="mice"/><Sense id="tiny-s-mouse-mouse" synset="tiny-mouse-n"/><Sense id="tiny-s-mouse-mouse_device" synset="tiny-mouse_device-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-move-v"><Lemma writtenForm="move" partOfSpeech="v"/><Sense id="tiny-s-move-move" synset="tiny-move-v"/></LexicalEntry>
    <LexicalEntry id="tiny-w-movie-n"><Lemma writtenForm="movie" partOfSpeech="n"/><Sense id="tiny-s-movie-film" synset="tiny-film-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-musical_instrument-n"><Lemma writtenForm="musical instrument" partOfSpeech="n"/><Sense id="tiny-s-musical_instrument-musical_instrument" synset="tiny-musical_instrument-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-musician-n"><Lemma writtenForm="musician" partOfSpeech="n"/><Sense id="tiny-s-musician-musician" synset="tiny-musician-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-nation-n"><Lemma writtenForm="nation" partOfSpeech="n"/><Sense id="tiny-s-nation-country" synset="tiny-country-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-oak-n"><Lemma writtenForm="oak" partOfSpeech="n"/><Sense id="tiny-s-oak-oak" synset="tiny-oak-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-oak_tree-n"><Lemma writtenForm="oak tree" partOfSpeech="n"/><Sense id="tiny-s-oak_tree-oak" synset="tiny-oak-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-object-n"><Lemma writtenForm="object" partOfSpeech="n"/><Sense id="tiny-s-object-object" synset="tiny-object-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-orchestra-n"><Lemma writtenForm="orchestra" partOfSpeech="n"/><Sense id="tiny-s-orchestra-orchestra" synset="tiny-orchestra-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-organisation-n"><Lemma writtenForm="organisation" partOfSpeech="n"/><Sense id="tiny-s-organisation-organization" synset="tiny-organization-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-organism-n"><Lemma writtenForm="organism" partOfSpeech="n"/><Sense id="tiny-s-organism-organism" synset="tiny-organism-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-organization-n"><Lemma writtenForm="organization" partOfSpeech="n"/><Sense id="tiny-s-organization-organization" synset="tiny-organization-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-pack-n"><Lemma writtenForm="pack" partOfSpeech="n"/><Sense id="tiny-s-pack-pack" synset="tiny-pack-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-pedal-n"><Lemma writtenForm="pedal" partOfSpeech="n"/><Sense id="tiny-s-pedal-pedal" synset="tiny-pedal-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-person-n"><Lemma writtenForm="person" partOfSpeech="n"/><Form writtenForm="people"/><Sense id="tiny-s-person-person" synset="tiny-person-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-physical_entity-n"><Lemma writtenForm="physical entity" partOfSpeech="n"/><Sense id="tiny-s-physical_entity-physical_entity" synset="tiny-physical_entity-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-physical_object-n"><Lemma writtenForm="physical object" partOfSpeech="n"/><Sense id="tiny-s-physical_object-object" synset="tiny-object-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-physicist-n"><Lemma writtenForm="physicist" partOfSpeech="n"/><Sense id="tiny-s-physicist-physicist" synset="tiny-physicist-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-pine-n"><Lemma writtenForm="pine" partOfSpeech="n"/><Sense id="tiny-s-pine-pine" synset="tiny-pine-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-pine_tree-n"><Lemma writtenForm="pine tree" partOfSpeech="n"/><Sense id="tiny-s-pine_tree-pine" synset="tiny-pine-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-place-n"><Lemma writtenForm="place" partOfSpeech="n"/><Sense id="tiny-s-place-location" synset="tiny-location-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-plant-n"><Lemma writtenForm="plant" partOfSpeech="n"/><Sense id="tiny-s-plant-plant" synset="tiny-plant-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-plant_part-n"><Lemma writtenForm="plant part" partOfSpeech="n"/><Sense id="tiny-s-plant_part-plant_part" synset="tiny-plant_part-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-poodle-n"><Lemma writtenForm="poodle" partOfSpeech="n"/><Sense id="tiny-s-poodle-poodle" synset="tiny-poodle-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-province-n"><Lemma writtenForm="province" partOfSpeech="n"/><Sense id="tiny-s-province-state" synset="tiny-state-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-quickly-r"><Lemma writtenForm="quickly" partOfSpeech="r"/><Sense id="tiny-s-quickly-quickly" synset="tiny-quickly-r"/></LexicalEntry>
    <LexicalEntry id="tiny-w-region-n"><Lemma writtenForm="region" partOfSpeech="n"/><Sense id="tiny-s-region-region" synset="tiny-region-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-river-n"><Lemma writtenForm="river" partOfSpeech="n"/><Sense id="tiny-s-river-river" synset="tiny-river-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-riverbank-n"><Lemma writtenForm="riverbank" partOfSpeech="n"/><Sense id="tiny-s-riverbank-bank_river" synset="tiny-bank_river-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-rodent-n"><Lemma writtenForm="rodent" partOfSpeech="n"/><Sense id="tiny-s-rodent-rodent" synset="tiny-rodent-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-rose-n"><Lemma writtenForm="rose" partOfSpeech="n"/><Sense id="tiny-s-rose-rose" synset="tiny-rose-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-run-v"><Lemma writtenForm="run" partOfSpeech="v"/><Form writtenForm="ran"/><Sense id="tiny-s-run-run" synset="tiny-run-v"/></LexicalEntry>
    <LexicalEntry id="tiny-w-salmon-n"><Lemma writtenForm="salmon" partOfSpeech="n"/><Sense id="tiny-s-salmon-salmon" synset="tiny-salmon-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-scientist-n"><Lemma writtenForm="scientist" partOfSpeech="n"/><Sense id="tiny-s-scientist-scientist" synset="tiny-scientist-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-ship-n"><Lemma writtenForm="ship" partOfSpeech="n"/><Sense id="tiny-s-ship-ship" synset="tiny-ship-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-small-a"><Lemma writtenForm="small" partOfSpeech="a"/><Sense id="tiny-s-small-small" synset="tiny-small-a"><SenseRelation relType="antonym" target="tiny-s-large-large"/></Sense></LexicalEntry>
    <LexicalEntry id="tiny-w-state-n"><Lemma writtenForm="state" partOfSpeech="n"/><Sense id="tiny-s-state-state" synset="tiny-state-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-steel-n"><Lemma writtenForm="steel" partOfSpeech="n"/><Sense id="tiny-s-steel-steel" synset="tiny-steel-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-string-n"><Lemma writtenForm="string" partOfSpeech="n"/><Sense id="tiny-s-string-string" synset="tiny-string-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-stringed_instrument-n"><Lemma writtenForm="stringed instrument" partOfSpeech="n"/><Sense id="tiny-s-stringed_instrument-stringed_instrument" synset="tiny-stringed_instrument-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-substance-n"><Lemma writtenForm="substance" partOfSpeech="n"/><Sense id="tiny-s-substance-substance" synset="tiny-substance-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-swallow-v"><Lemma writtenForm="swallow" partOfSpeech="v"/><Sense id="tiny-s-swallow-swallow" synset="tiny-swallow-v"/></LexicalEntry>
    <LexicalEntry id="tiny-w-tail-n"><Lemma writtenForm="tail" partOfSpeech="n"/><Sense id="tiny-s-tail-tail" synset="tiny-tail-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-tool-n"><Lemma writtenForm="tool" partOfSpeech="n"/><Sense id="tiny-s-tool-tool" synset="tiny-tool-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-tree-n"><Lemma writtenForm="tree" partOfSpeech="n"/><Sense id="tiny-s-tree-tree" synset="tiny-tree-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-tree_trunk-n"><Lemma writtenForm="tree trunk" partOfSpeech="n"/><Sense id="tiny-s-tree_trunk-trunk" synset="tiny-trunk-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-truck-n"><Lemma writtenForm="truck" partOfSpeech="n"/><Sense id="tiny-s-truck-truck" synset="tiny-truck-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-trunk-n"><Lemma writtenForm="trunk" partOfSpeech="n"/><Sense id="tiny-s-trunk-trunk" synset="tiny-trunk-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-vehicle-n"><Lemma writtenForm="vehicle" partOfSpeech="n"/><Sense id="tiny-s-vehicle-vehicle" synset="tiny-vehicle-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-vertebrate-n"><Lemma writtenForm="vertebrate" partOfSpeech="n"/><Sense id="tiny-s-vertebrate-vertebrate" synset="tiny-vertebrate-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-violin-n"><Lemma writtenForm="violin" partOfSpeech="n"/><Sense id="tiny-s-violin-violin" synset="tiny-violin-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-water-n"><Lemma writtenForm="water" partOfSpeech="n"/><Sense id="tiny-s-water-water" synset="tiny-water-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-whale-n"><Lemma writtenForm="whale" partOfSpeech="n"/><Sense id="tiny-s-whale-whale" synset="tiny-whale-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-wheel-n"><Lemma writtenForm="wheel" partOfSpeech="n"/><Sense id="tiny-s-wheel-wheel" synset="tiny-wheel-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-wing-n"><Lemma writtenForm="wing" partOfSpeech="n"/><Sense id="tiny-s-wing-wing" synset="tiny-wing-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-wolf-n"><Lemma writtenForm="wolf" partOfSpeech="n"/><Form writtenForm="wolves"/><Sense id="tiny-s-wolf-wolf" synset="tiny-wolf-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-wood-n"><Lemma writtenForm="wood" partOfSpeech="n"/><Sense id="tiny-s-wood-wood" synset="tiny-wood-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-work-n"><Lemma writtenForm="work" partOfSpeech="n"/><Sense id="tiny-s-work-work" synset="tiny-work-n"/></LexicalEntry>
    <LexicalEntry id="tiny-w-write-v"><Lemma writtenForm="write" partOfSpeech="v"/><Form writtenForm="wrote"/><Form writtenForm="written"/><Sense id="tiny-s-write-write" synset="tiny-write-v"><SenseRelation relType="derivation" target="tiny-s-writer-writer"/></Sense></LexicalEntry>
    <LexicalEntry id="tiny-w-writer-n"><Lemma writtenForm="writer" partOfSpeech="n"/><Sense id="tiny-s-writer-writer" synset="tiny-writer-n"><SenseRelation relType="derivation" target="tiny-s-write-write"/></Sense></LexicalEntry>
    <Synset id="tiny-entity-n" ili="i1" partOfSpeech="n" lexfile="noun.Tops" members="tiny-s-entity-entity">
      <Definition>anything that exists</Definition>
      <SynsetRelation relType="hyponym" target="tiny-physical_entity-n"/>
      <SynsetRelation relType="hyponym" target="tiny-abstraction-n"/>
    </Synset>
    <Synset id="tiny-physical_entity-n" ili="i2" partOfSpeech="n" lexfile="noun.Tops" members="tiny-s-physical_entity-physical_entity">
      <Definition>an entity made of matter</Definition>
      <SynsetRelation relType="hypernym" target="tiny-entity-n"/>
      <SynsetRelation relType="hyponym" target="tiny-object-n"/>
      <SynsetRelation relType="hyponym" target="tiny-substance-n"/>
    </Synset>
    <Synset id="tiny-abstraction-n" ili="i3" partOfSpeech="n" lexfile="noun.Tops" members="tiny-s-abstraction-abstraction tiny-s-abstract_entity-abstraction">
      <Definition>an entity that is not made of matter</Definition>
      <SynsetRelation relType="hypernym" target="tiny-entity-n"/>
      <SynsetRelation relType="hyponym" target="tiny-group-n"/>
      <SynsetRelation relType="hyponym" target="tiny-work-n"/>
    </Synset>
    <Synset id="tiny-object-n" ili="i4" partOfSpeech="n" lexfile="noun.Tops" members="tiny-s-object-object tiny-s-physical_object-object">
      <Definition>a thing that can be seen and touched</Definition>
      <SynsetRelation relType="hypernym" target="tiny-physical_entity-n"/>
      <SynsetRelation relType="hyponym" target="tiny-living_thing-n"/>
      <SynsetRelation relType="hyponym" target="tiny-artifact-n"/>
      <SynsetRelation relType="hyponym" target="tiny-location-n"/>
      <SynsetRelation relType="hyponym" target="tiny-body_part-n"/>
      <SynsetRelation relType="hyponym" target="tiny-plant_part-n"/>
      <SynsetRelation relType="hyponym" target="tiny-continent-n"/>
      <SynsetRelation relType="hyponym" target="tiny-body_of_water-n"/>
      <SynsetRelation relType="hyponym" target="tiny-bank_river-n"/>
    </Synset>
    <Synset id="tiny-living_thing-n" ili="i5" partOfSpeech="n" lexfile="noun.Tops" members="tiny-s-living_thing-living_thing">
      <Definition>an object that is or was alive</Definition>
      <SynsetRelation relType="hypernym" target="tiny-object-n"/>
      <SynsetRelation relType="hyponym" target="tiny-organism-n"/>
    </Synset>
    <Synset id="tiny-organism-n" ili="i6" partOfSpeech="n" lexfile="noun.Tops" members="tiny-s-organism-organism tiny-s-being-organism">
      <Definition>a living thing that functions on its own</Definition>
      <SynsetRelation relType="hypernym" target="tiny-living_thing-n"/>
      <SynsetRelation relType="hyponym" target="tiny-animal-n"/>
      <SynsetRelation relType="hyponym" target="tiny-plant-n"/>
      <SynsetRelation relType="hyponym" target="tiny-person-n"/>
      <SynsetRelation relType="hyponym" target="tiny-alien_being-n"/>
    </Synset>
    <Synset id="tiny-animal-n" ili="i7" partOfSpeech="n" lexfile="noun.Tops" members="tiny-s-animal-animal tiny-s-beast-animal">
      <Definition>an organism that moves about and feeds on others</Definition>
      <SynsetRelation relType="hypernym" target="tiny-organism-n"/>
      <SynsetRelation relType="hyponym" target="tiny-vertebrate-n"/>
      <SynsetRelation relType="hyponym" target="tiny-domestic_animal-n"/>
      <SynsetRelation relType="hyponym" target="tiny-insect-n"/>
    </Synset>
    <Synset id="tiny-plant-n" ili="i8" partOfSpeech="n" lexfile="noun.Tops" members="tiny-s-plant-plant tiny-s-flora-plant">
      <Definition>an organism that makes its food from sunlight</Definition>
      <SynsetRelation relType="hypernym" target="tiny-organism-n"/>
      <SynsetRelation relType="hyponym" target="tiny-tree-n"/>
      <SynsetRelation relType="hyponym" target="tiny-flower-n"/>
      <SynsetRelation relType="hyponym" target="tiny-grass-n"/>
      <SynsetRelation relType="mero_part" target="tiny-leaf-n"/>
    </Synset>
    <Synset id="tiny-person-n" ili="i9" partOfSpeech="n" lexfile="noun.Tops" members="tiny-s-person-person tiny-s-individual-person tiny-s-human-person">
      <Definition>a human being</Definition>
      <SynsetRelation relType="hypernym" target="tiny-organism-n"/>
      <SynsetRelation relType="hyponym" target="tiny-child-n"/>
      <SynsetRelation relType="hyponym" target="tiny-scientist-n"/>
      <SynsetRelation relType="hyponym" target="tiny-musician-n"/>
      <SynsetRelation relType="hyponym" target="tiny-writer-n"/>
      <SynsetRelation relType="hyponym" target="tiny-alien_foreigner-n"/>
    </Synset>
    <Synset id="tiny-artifact-n" ili="i10" partOfSpeech="n" lexfile="noun.Tops" members="tiny-s-artifact-artifact tiny-s-artefact-artifact">
      <Definition>an object that people have made</Definition>
      <SynsetRelation relType="hypernym" target="tiny-object-n"/>
      <SynsetRelation relType="hyponym" target="tiny-vehicle-n"/>
      <SynsetRelation relType="hyponym" target="tiny-device-n"/>
      <SynsetRelation relType="hyponym" target="tiny-building-n"/>
    </Synset>
    <Synset id="tiny-location-n" ili="i11" partOfSpeech="n" lexfile="noun.Tops" members="tiny-s-location-location tiny-s-place-location">
      <Definition>a point or an extent in space</Definition>
      <SynsetRelation relType="hypernym" target="tiny-object-n"/>
      <SynsetRelation relType="hyponym" target="tiny-region-n"/>
    </Synset>
    <Synset id="tiny-substance-n" ili="i12" partOfSpeech="n" lexfile="noun.Tops" members="tiny-s-substance-substance tiny-s-matter-substance">
      <Definition>the stuff of which things are made</Definition>
      <SynsetRelation relType="hypernym" target="tiny-physical_entity-n"/>
      <SynsetRelation relType="hyponym" target="tiny-food-n"/>
      <SynsetRelation relType="hyponym" target="tiny-metal-n"/>
      <SynsetRelation relType="hyponym" target="tiny-water-n"/>
      <SynsetRelation relType="hyponym" target="tiny-wood-n"/>
    </Synset>
    <Synset id="tiny-food-n" ili="i13" partOfSpeech="n" lexfile="noun.Tops" members="tiny-s-food-food">
      <Definition>a substance that is eaten for nourishment</Definition>
      <SynsetRelation relType="hypernym" target="tiny-substance-n"/>
      <SynsetRelation relType="hyponym" target="tiny-flour-n"/>
      <SynsetRelation relType="hyponym" target="tiny-bread-n"/>
    </Synset>
    <Synset id="tiny-group-n" ili="i14" partOfSpeech="n" lexfile="noun.Tops" members="tiny-s-group-group">
      <Definition>several entities taken as one</Definition>
      <SynsetRelation relType="hypernym" target="tiny-abstraction-n"/>
      <SynsetRelation relType="hyponym" target="tiny-organization-n"/>
      <SynsetRelation relType="hyponym" target="tiny-pack-n"/>
      <SynsetRelation relType="hyponym" target="tiny-flock-n"/>
      <SynsetRelation relType="hyponym" target="tiny-fleet-n"/>
      <SynsetRelation relType="hyponym" target="tiny-forest-n"/>
    </Synset>
    <Synset id="tiny-vertebrate-n" ili="i15" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-vertebrate-vertebrate">
      <Definition>an animal with a backbone</Definition>
      <SynsetRelation relType="hypernym" target="tiny-animal-n"/>
      <SynsetRelation relType="hyponym" target="tiny-mammal-n"/>
      <SynsetRelation relType="hyponym" target="tiny-bird-n"/>
      <SynsetRelation relType="hyponym" target="tiny-fish-n"/>
      <SynsetRelation relType="mero_part" target="tiny-tail-n"/>
    </Synset>
    <Synset id="tiny-mammal-n" ili="i16" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-mammal-mammal">
      <Definition>a warm-blooded vertebrate that feeds its young on milk</Definition>
      <SynsetRelation relType="hypernym" target="tiny-vertebrate-n"/>
      <SynsetRelation relType="hyponym" target="tiny-carnivore-n"/>
      <SynsetRelation relType="hyponym" target="tiny-horse-n"/>
      <SynsetRelation relType="hyponym" target="tiny-whale-n"/>
      <SynsetRelation relType="hyponym" target="tiny-rodent-n"/>
    </Synset>
    <Synset id="tiny-carnivore-n" ili="i17" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-carnivore-carnivore">
      <Definition>a mammal that eats flesh</Definition>
      <SynsetRelation relType="hypernym" target="tiny-mammal-n"/>
      <SynsetRelation relType="hyponym" target="tiny-canine-n"/>
      <SynsetRelation relType="hyponym" target="tiny-feline-n"/>
    </Synset>
    <Synset id="tiny-canine-n" ili="i18" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-canine-canine tiny-s-canid-canine">
      <Definition>a carnivore with a long muzzle and blunt claws</Definition>
      <SynsetRelation relType="hypernym" target="tiny-carnivore-n"/>
      <SynsetRelation relType="hyponym" target="tiny-dog-n"/>
      <SynsetRelation relType="hyponym" target="tiny-wolf-n"/>
      <SynsetRelation relType="hyponym" target="tiny-fox-n"/>
    </Synset>
    <Synset id="tiny-feline-n" ili="i19" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-feline-feline tiny-s-felid-feline">
      <Definition>a carnivore with a round head and claws that retract</Definition>
      <SynsetRelation relType="hypernym" target="tiny-carnivore-n"/>
      <SynsetRelation relType="hyponym" target="tiny-cat-n"/>
      <SynsetRelation relType="hyponym" target="tiny-lion-n"/>
    </Synset>
    <Synset id="tiny-domestic_animal-n" ili="i20" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-domestic_animal-domestic_animal">
      <Definition>an animal that people keep and breed</Definition>
      <SynsetRelation relType="hypernym" target="tiny-animal-n"/>
      <SynsetRelation relType="hyponym" target="tiny-dog-n"/>
      <SynsetRelation relType="hyponym" target="tiny-cat-n"/>
      <SynsetRelation relType="hyponym" target="tiny-horse-n"/>
    </Synset>
    <Synset id="tiny-dog-n" ili="i21" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-dog-dog tiny-s-domestic_dog-dog">
      <Definition>a canine kept as a pet or for work</Definition>
      <SynsetRelation relType="hypernym" target="tiny-canine-n"/>
      <SynsetRelation relType="hypernym" target="tiny-domestic_animal-n"/>
      <SynsetRelation relType="holo_member" target="tiny-pack-n"/>
      <SynsetRelation relType="hyponym" target="tiny-poodle-n"/>
      <Example>the dog barked at the gate</Example>
    </Synset>
    <Synset id="tiny-poodle-n" ili="i22" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-poodle-poodle">
      <Definition>a dog with a curly coat</Definition>
      <SynsetRelation relType="hypernym" target="tiny-dog-n"/>
    </Synset>
    <Synset id="tiny-wolf-n" ili="i23" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-wolf-wolf">
      <Definition>a wild canine that hunts in packs</Definition>
      <SynsetRelation relType="hypernym" target="tiny-canine-n"/>
      <SynsetRelation relType="holo_member" target="tiny-pack-n"/>
    </Synset>
    <Synset id="tiny-fox-n" ili="i24" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-fox-fox">
      <Definition>a small wild canine with a bushy tail</Definition>
      <SynsetRelation relType="hypernym" target="tiny-canine-n"/>
    </Synset>
    <Synset id="tiny-cat-n" ili="i25" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-cat-cat tiny-s-house_cat-cat">
      <Definition>a small feline kept as a pet</Definition>
      <SynsetRelation relType="hypernym" target="tiny-feline-n"/>
      <SynsetRelation relType="hypernym" target="tiny-domestic_animal-n"/>
    </Synset>
    <Synset id="tiny-lion-n" ili="i26" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-lion-lion">
      <Definition>a large tawny feline of Africa and India</Definition>
      <SynsetRelation relType="hypernym" target="tiny-feline-n"/>
    </Synset>
    <Synset id="tiny-horse-n" ili="i27" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-horse-horse">
      <Definition>a hoofed mammal that people ride</Definition>
      <SynsetRelation relType="hypernym" target="tiny-mammal-n"/>
      <SynsetRelation relType="hypernym" target="tiny-domestic_animal-n"/>
    </Synset>
    <Synset id="tiny-whale-n" ili="i28" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-whale-whale">
      <Definition>a very large mammal that lives in the sea</Definition>
      <SynsetRelation relType="hypernym" target="tiny-mammal-n"/>
    </Synset>
    <Synset id="tiny-rodent-n" ili="i29" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-rodent-rodent">
      <Definition>a small mammal that gnaws</Definition>
      <SynsetRelation relType="hypernym" target="tiny-mammal-n"/>
      <SynsetRelation relType="hyponym" target="tiny-mouse-n"/>
    </Synset>
    <Synset id="tiny-mouse-n" ili="i30" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-mouse-mouse">
      <Definition>a small rodent with a pointed snout and a long tail</Definition>
      <SynsetRelation relType="hypernym" target="tiny-rodent-n"/>
    </Synset>
    <Synset id="tiny-bird-n" ili="i31" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-bird-bird">
      <Definition>a vertebrate with feathers that lays eggs</Definition>
      <SynsetRelation relType="hypernym" target="tiny-vertebrate-n"/>
      <SynsetRelation relType="holo_member" target="tiny-flock-n"/>
      <SynsetRelation relType="hyponym" target="tiny-eagle-n"/>
      <SynsetRelation relType="hyponym" target="tiny-goose-n"/>
      <SynsetRelation relType="mero_part" target="tiny-wing-n"/>
      <SynsetRelation relType="mero_part" target="tiny-feather-n"/>
    </Synset>
    <Synset id="tiny-eagle-n" ili="i32" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-eagle-eagle">
      <Definition>a large bird of prey</Definition>
      <SynsetRelation relType="hypernym" target="tiny-bird-n"/>
    </Synset>
    <Synset id="tiny-goose-n" ili="i33" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-goose-goose">
      <Definition>a water bird with a long neck</Definition>
      <SynsetRelation relType="hypernym" target="tiny-bird-n"/>
    </Synset>
    <Synset id="tiny-fish-n" ili="i34" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-fish-fish">
      <Definition>a vertebrate with gills that lives in water</Definition>
      <SynsetRelation relType="hypernym" target="tiny-vertebrate-n"/>
      <SynsetRelation relType="hyponym" target="tiny-bass_fish-n"/>
      <SynsetRelation relType="hyponym" target="tiny-salmon-n"/>
      <SynsetRelation relType="mero_part" target="tiny-fin-n"/>
    </Synset>
    <Synset id="tiny-bass_fish-n" ili="i35" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-bass-bass_fish">
      <Definition>a spiny fish of rivers, lakes and seas</Definition>
      <SynsetRelation relType="hypernym" target="tiny-fish-n"/>
    </Synset>
    <Synset id="tiny-salmon-n" ili="i36" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-salmon-salmon">
      <Definition>a fish with pink flesh that swims up rivers to breed</Definition>
      <SynsetRelation relType="hypernym" target="tiny-fish-n"/>
    </Synset>
    <Synset id="tiny-insect-n" ili="i37" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-insect-insect">
      <Definition>a small animal with six legs</Definition>
      <SynsetRelation relType="hypernym" target="tiny-animal-n"/>
      <SynsetRelation relType="hyponym" target="tiny-bee-n"/>
    </Synset>
    <Synset id="tiny-bee-n" ili="i38" partOfSpeech="n" lexfile="noun.animal" members="tiny-s-bee-bee">
      <Definition>a flying insect that gathers nectar</Definition>
      <SynsetRelation relType="hypernym" target="tiny-insect-n"/>
    </Synset>
    <Synset id="tiny-body_part-n" ili="i39" partOfSpeech="n" lexfile="noun.body" members="tiny-s-body_part-body_part">
      <Definition>a part of an organism</Definition>
      <SynsetRelation relType="hypernym" target="tiny-object-n"/>
      <SynsetRelation relType="hyponym" target="tiny-wing-n"/>
      <SynsetRelation relType="hyponym" target="tiny-feather-n"/>
      <SynsetRelation relType="hyponym" target="tiny-fin-n"/>
      <SynsetRelation relType="hyponym" target="tiny-tail-n"/>
    </Synset>
    <Synset id="tiny-wing-n" ili="i40" partOfSpeech="n" lexfile="noun.body" members="tiny-s-wing-wing">
      <Definition>a limb with which a bird flies</Definition>
      <SynsetRelation relType="hypernym" target="tiny-body_part-n"/>
      <SynsetRelation relType="holo_part" target="tiny-bird-n"/>
    </Synset>
    <Synset id="tiny-feather-n" ili="i41" partOfSpeech="n" lexfile="noun.body" members="tiny-s-feather-feather">
      <Definition>one of the light growths that cover a bird</Definition>
      <SynsetRelation relType="hypernym" target="tiny-body_part-n"/>
      <SynsetRelation relType="holo_part" target="tiny-bird-n"/>
    </Synset>
    <Synset id="tiny-fin-n" ili="i42" partOfSpeech="n" lexfile="noun.body" members="tiny-s-fin-fin">
      <Definition>a flat limb with which a fish swims</Definition>
      <SynsetRelation relType="hypernym" target="tiny-body_part-n"/>
      <SynsetRelation relType="holo_part" target="tiny-fish-n"/>
    </Synset>
    <Synset id="tiny-tail-n" ili="i43" partOfSpeech="n" lexfile="noun.body" members="tiny-s-tail-tail">
      <Definition>the hindmost part of an animal</Definition>
      <SynsetRelation relType="hypernym" target="tiny-body_part-n"/>
      <SynsetRelation relType="holo_part" target="tiny-vertebrate-n"/>
    </Synset>
    <Synset id="tiny-tree-n" ili="i44" partOfSpeech="n" lexfile="noun.plant" members="tiny-s-tree-tree">
      <Definition>a tall plant with a woody trunk</Definition>
      <SynsetRelation relType="hypernym" target="tiny-plant-n"/>
      <SynsetRelation relType="holo_member" target="tiny-forest-n"/>
      <SynsetRelation relType="hyponym" target="tiny-oak-n"/>
      <SynsetRelation relType="hyponym" target="tiny-pine-n"/>
      <SynsetRelation relType="mero_part" target="tiny-trunk-n"/>
      <SynsetRelation relType="mero_substance" target="tiny-wood-n"/>
    </Synset>
    <Synset id="tiny-oak-n" ili="i45" partOfSpeech="n" lexfile="noun.plant" members="tiny-s-oak-oak tiny-s-oak_tree-oak">
      <Definition>a tree that bears acorns</Definition>
      <SynsetRelation relType="hypernym" target="tiny-tree-n"/>
    </Synset>
    <Synset id="tiny-pine-n" ili="i46" partOfSpeech="n" lexfile="noun.plant" members="tiny-s-pine-pine tiny-s-pine_tree-pine">
      <Definition>an evergreen tree with needles and cones</Definition>
      <SynsetRelation relType="hypernym" target="tiny-tree-n"/>
    </Synset>
    <Synset id="tiny-flower-n" ili="i47" partOfSpeech="n" lexfile="noun.plant" members="tiny-s-flower-flower">
      <Definition>a plant grown for its blossoms</Definition>
      <SynsetRelation relType="hypernym" target="tiny-plant-n"/>
      <SynsetRelation relType="hyponym" target="tiny-rose-n"/>
    </Synset>
    <Synset id="tiny-rose-n" ili="i48" partOfSpeech="n" lexfile="noun.plant" members="tiny-s-rose-rose">
      <Definition>a thorny flower with a sweet scent</Definition>
      <SynsetRelation relType="hypernym" target="tiny-flower-n"/>
    </Synset>
    <Synset id="tiny-grass-n" ili="i49" partOfSpeech="n" lexfile="noun.plant" members="tiny-s-grass-grass">
      <Definition>a low plant with narrow green blades</Definition>
      <SynsetRelation relType="hypernym" target="tiny-plant-n"/>
    </Synset>
    <Synset id="tiny-plant_part-n" ili="i50" partOfSpeech="n" lexfile="noun.plant" members="tiny-s-plant_part-plant_part">
      <Definition>a part of a plant</Definition>
      <SynsetRelation relType="hypernym" target="tiny-object-n"/>
      <SynsetRelation relType="hyponym" target="tiny-leaf-n"/>
      <SynsetRelation relType="hyponym" target="tiny-trunk-n"/>
      <SynsetRelation relType="hyponym" target="tiny-fruit-n"/>
    </Synset>
    <Synset id="tiny-leaf-n" ili="i51" partOfSpeech="n" lexfile="noun.plant" members="tiny-s-leaf-leaf">
      <Definition>a flat green part of a plant</Definition>
      <SynsetRelation relType="hypernym" target="tiny-plant_part-n"/>
      <SynsetRelation relType="holo_part" target="tiny-plant-n"/>
    </Synset>
    <Synset id="tiny-trunk-n" ili="i52" partOfSpeech="n" lexfile="noun.plant" members="tiny-s-trunk-trunk tiny-s-tree_trunk-trunk">
      <Definition>the main stem of a tree</Definition>
      <SynsetRelation relType="hypernym" target="tiny-plant_part-n"/>
      <SynsetRelation relType="holo_part" target="tiny-tree-n"/>
    </Synset>
    <Synset id="tiny-fruit-n" ili="i53" partOfSpeech="n" lexfile="noun.plant" members="tiny-s-fruit-fruit">
      <Definition>the part of a plant that holds its seeds</Definition>
      <SynsetRelation relType="hypernym" target="tiny-plant_part-n"/>
    </Synset>
    <Synset id="tiny-vehicle-n" ili="i54" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-vehicle-vehicle">
      <Definition>an artifact that carries people or goods</Definition>
      <SynsetRelation relType="hypernym" target="tiny-artifact-n"/>
      <SynsetRelation relType="hyponym" target="tiny-motor_vehicle-n"/>
      <SynsetRelation relType="hyponym" target="tiny-bicycle-n"/>
      <SynsetRelation relType="hyponym" target="tiny-ship-n"/>
      <SynsetRelation relType="hyponym" target="tiny-airplane-n"/>
    </Synset>
    <Synset id="tiny-motor_vehicle-n" ili="i55" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-motor_vehicle-motor_vehicle">
      <Definition>a road vehicle driven by an engine</Definition>
      <SynsetRelation relType="hypernym" target="tiny-vehicle-n"/>
      <SynsetRelation relType="hyponym" target="tiny-car-n"/>
      <SynsetRelation relType="hyponym" target="tiny-truck-n"/>
      <SynsetRelation relType="mero_part" target="tiny-engine-n"/>
    </Synset>
    <Synset id="tiny-car-n" ili="i56" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-car-car tiny-s-automobile-car tiny-s-motorcar-car">
      <Definition>a motor vehicle with four wheels for a few passengers</Definition>
      <SynsetRelation relType="hypernym" target="tiny-motor_vehicle-n"/>
      <SynsetRelation relType="mero_part" target="tiny-wheel-n"/>
    </Synset>
    <Synset id="tiny-truck-n" ili="i57" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-truck-truck tiny-s-lorry-truck">
      <Definition>a motor vehicle for heavy loads</Definition>
      <SynsetRelation relType="hypernym" target="tiny-motor_vehicle-n"/>
    </Synset>
    <Synset id="tiny-bicycle-n" ili="i58" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-bicycle-bicycle tiny-s-bike-bicycle">
      <Definition>a vehicle with two wheels and pedals</Definition>
      <SynsetRelation relType="hypernym" target="tiny-vehicle-n"/>
      <SynsetRelation relType="mero_part" target="tiny-wheel-n"/>
      <SynsetRelation relType="mero_part" target="tiny-pedal-n"/>
    </Synset>
    <Synset id="tiny-ship-n" ili="i59" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-ship-ship">
      <Definition>a large vehicle that travels on water</Definition>
      <SynsetRelation relType="hypernym" target="tiny-vehicle-n"/>
      <SynsetRelation relType="holo_member" target="tiny-fleet-n"/>
    </Synset>
    <Synset id="tiny-airplane-n" ili="i60" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-airplane-airplane tiny-s-aeroplane-airplane">
      <Definition>a vehicle with fixed wings that flies</Definition>
      <SynsetRelation relType="hypernym" target="tiny-vehicle-n"/>
    </Synset>
    <Synset id="tiny-device-n" ili="i61" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-device-device">
      <Definition>an artifact made for one purpose</Definition>
      <SynsetRelation relType="hypernym" target="tiny-artifact-n"/>
      <SynsetRelation relType="hyponym" target="tiny-machine-n"/>
      <SynsetRelation relType="hyponym" target="tiny-wheel-n"/>
      <SynsetRelation relType="hyponym" target="tiny-pedal-n"/>
      <SynsetRelation relType="hyponym" target="tiny-mouse_device-n"/>
      <SynsetRelation relType="hyponym" target="tiny-tool-n"/>
      <SynsetRelation relType="hyponym" target="tiny-musical_instrument-n"/>
      <SynsetRelation relType="hyponym" target="tiny-string-n"/>
    </Synset>
    <Synset id="tiny-machine-n" ili="i62" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-machine-machine">
      <Definition>a device that uses power to do work</Definition>
      <SynsetRelation relType="hypernym" target="tiny-device-n"/>
      <SynsetRelation relType="hyponym" target="tiny-engine-n"/>
      <SynsetRelation relType="hyponym" target="tiny-computer-n"/>
    </Synset>
    <Synset id="tiny-engine-n" ili="i63" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-engine-engine tiny-s-motor-engine">
      <Definition>a machine that turns fuel into motion</Definition>
      <SynsetRelation relType="hypernym" target="tiny-machine-n"/>
      <SynsetRelation relType="holo_part" target="tiny-motor_vehicle-n"/>
    </Synset>
    <Synset id="tiny-wheel-n" ili="i64" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-wheel-wheel">
      <Definition>a round frame that turns on an axle</Definition>
      <SynsetRelation relType="hypernym" target="tiny-device-n"/>
      <SynsetRelation relType="holo_part" target="tiny-car-n"/>
      <SynsetRelation relType="holo_part" target="tiny-bicycle-n"/>
    </Synset>
    <Synset id="tiny-pedal-n" ili="i65" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-pedal-pedal">
      <Definition>a lever worked by the foot</Definition>
      <SynsetRelation relType="hypernym" target="tiny-device-n"/>
      <SynsetRelation relType="holo_part" target="tiny-bicycle-n"/>
    </Synset>
    <Synset id="tiny-computer-n" ili="i66" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-computer-computer">
      <Definition>a machine that carries out programs</Definition>
      <SynsetRelation relType="hypernym" target="tiny-machine-n"/>
      <SynsetRelation relType="mero_part" target="tiny-mouse_device-n"/>
    </Synset>
    <Synset id="tiny-mouse_device-n" ili="i67" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-mouse-mouse_device tiny-s-computer_mouse-mouse_device">
      <Definition>a device moved by hand to point at things on a computer screen</Definition>
      <SynsetRelation relType="hypernym" target="tiny-device-n"/>
      <SynsetRelation relType="holo_part" target="tiny-computer-n"/>
    </Synset>
    <Synset id="tiny-tool-n" ili="i68" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-tool-tool">
      <Definition>a device held in the hand to do work</Definition>
      <SynsetRelation relType="hypernym" target="tiny-device-n"/>
      <SynsetRelation relType="hyponym" target="tiny-knife-n"/>
    </Synset>
    <Synset id="tiny-knife-n" ili="i69" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-knife-knife">
      <Definition>a tool with a blade for cutting</Definition>
      <SynsetRelation relType="hypernym" target="tiny-tool-n"/>
    </Synset>
    <Synset id="tiny-musical_instrument-n" ili="i70" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-musical_instrument-musical_instrument tiny-s-instrument-musical_instrument">
      <Definition>a device for making music</Definition>
      <SynsetRelation relType="hypernym" target="tiny-device-n"/>
      <SynsetRelation relType="hyponym" target="tiny-stringed_instrument-n"/>
      <SynsetRelation relType="hyponym" target="tiny-drum-n"/>
    </Synset>
    <Synset id="tiny-stringed_instrument-n" ili="i71" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-stringed_instrument-stringed_instrument">
      <Definition>a musical instrument whose sound comes from taut strings</Definition>
      <SynsetRelation relType="hypernym" target="tiny-musical_instrument-n"/>
      <SynsetRelation relType="hyponym" target="tiny-guitar-n"/>
      <SynsetRelation relType="hyponym" target="tiny-violin-n"/>
      <SynsetRelation relType="hyponym" target="tiny-bass_instrument-n"/>
      <SynsetRelation relType="mero_part" target="tiny-string-n"/>
    </Synset>
    <Synset id="tiny-guitar-n" ili="i72" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-guitar-guitar">
      <Definition>a stringed instrument with frets that is plucked</Definition>
      <SynsetRelation relType="hypernym" target="tiny-stringed_instrument-n"/>
    </Synset>
    <Synset id="tiny-violin-n" ili="i73" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-violin-violin tiny-s-fiddle-violin">
      <Definition>a small stringed instrument played with a bow</Definition>
      <SynsetRelation relType="hypernym" target="tiny-stringed_instrument-n"/>
    </Synset>
    <Synset id="tiny-bass_instrument-n" ili="i74" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-bass-bass_instrument tiny-s-double_bass-bass_instrument">
      <Definition>the largest and lowest stringed instrument of an orchestra</Definition>
      <SynsetRelation relType="hypernym" target="tiny-stringed_instrument-n"/>
    </Synset>
    <Synset id="tiny-drum-n" ili="i75" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-drum-drum">
      <Definition>a musical instrument with a skin that is struck</Definition>
      <SynsetRelation relType="hypernym" target="tiny-musical_instrument-n"/>
    </Synset>
    <Synset id="tiny-string-n" ili="i76" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-string-string">
      <Definition>a taut cord that sounds when plucked or bowed</Definition>
      <SynsetRelation relType="hypernym" target="tiny-device-n"/>
      <SynsetRelation relType="holo_part" target="tiny-stringed_instrument-n"/>
    </Synset>
    <Synset id="tiny-building-n" ili="i77" partOfSpeech="n" lexfile="noun.artifact" members="tiny-s-building-building">
      <Definition>a structure with walls and a roof</Definition>
      <SynsetRelation relType="hypernym" target="tiny-artifact-n"/>
    </Synset>
    <Synset id="tiny-metal-n" ili="i78" partOfSpeech="n" lexfile="noun.substance" members="tiny-s-metal-metal">
      <Definition>a shiny substance that conducts heat and electricity</Definition>
      <SynsetRelation relType="hypernym" target="tiny-substance-n"/>
      <SynsetRelation relType="hyponym" target="tiny-iron-n"/>
      <SynsetRelation relType="hyponym" target="tiny-copper-n"/>
      <SynsetRelation relType="hyponym" target="tiny-alloy-n"/>
    </Synset>
    <Synset id="tiny-iron-n" ili="i79" partOfSpeech="n" lexfile="noun.substance" members="tiny-s-iron-iron">
      <Definition>a grey magnetic metal</Definition>
      <SynsetRelation relType="hypernym" target="tiny-metal-n"/>
      <SynsetRelation relType="holo_substance" target="tiny-steel-n"/>
    </Synset>
    <Synset id="tiny-copper-n" ili="i80" partOfSpeech="n" lexfile="noun.substance" members="tiny-s-copper-copper">
      <Definition>a reddish metal used in wires</Definition>
      <SynsetRelation relType="hypernym" target="tiny-metal-n"/>
      <SynsetRelation relType="holo_substance" target="tiny-bronze-n"/>
    </Synset>
    <Synset id="tiny-alloy-n" ili="i81" partOfSpeech="n" lexfile="noun.substance" members="tiny-s-alloy-alloy">
      <Definition>a mixture of metals</Definition>
      <SynsetRelation relType="hypernym" target="tiny-metal-n"/>
      <SynsetRelation relType="hyponym" target="tiny-steel-n"/>
      <SynsetRelation relType="hyponym" target="tiny-bronze-n"/>
    </Synset>
    <Synset id="tiny-steel-n" ili="i82" partOfSpeech="n" lexfile="noun.substance" members="tiny-s-steel-steel">
      <Definition>a hard alloy of iron and carbon</Definition>
      <SynsetRelation relType="hypernym" target="tiny-alloy-n"/>
      <SynsetRelation relType="mero_substance" target="tiny-iron-n"/>
    </Synset>
    <Synset id="tiny-bronze-n" ili="i83" partOfSpeech="n" lexfile="noun.substance" members="tiny-s-bronze-bronze">
      <Definition>an alloy of copper and tin</Definition>
      <SynsetRelation relType="hypernym" target="tiny-alloy-n"/>
      <SynsetRelation relType="mero_substance" target="tiny-copper-n"/>
    </Synset>
    <Synset id="tiny-water-n" ili="i84" partOfSpeech="n" lexfile="noun.substance" members="tiny-s-water-water">
      <Definition>a clear liquid that falls as rain</Definition>
      <SynsetRelation relType="hypernym" target="tiny-substance-n"/>
    </Synset>
    <Synset id="tiny-wood-n" ili="i85" partOfSpeech="n" lexfile="noun.substance" members="tiny-s-wood-wood">
      <Definition>the hard substance under the bark of a tree</Definition>
      <SynsetRelation relType="hypernym" target="tiny-substance-n"/>
      <SynsetRelation relType="holo_substance" target="tiny-tree-n"/>
    </Synset>
    <Synset id="tiny-flour-n" ili="" partOfSpeech="n" lexfile="noun.food" members="tiny-s-flour-flour">
      <Definition>a powder of ground grain</Definition>
      <SynsetRelation relType="hypernym" target="tiny-food-n"/>
      <SynsetRelation relType="holo_substance" target="tiny-bread-n"/>
    </Synset>
    <Synset id="tiny-bread-n" ili="" partOfSpeech="n" lexfile="noun.food" members="tiny-s-bread-bread">
      <Definition>a food baked from dough</Definition>
      <SynsetRelation relType="hypernym" target="tiny-food-n"/>
      <SynsetRelation relType="mero_substance" target="tiny-flour-n"/>
    </Synset>
    <Synset id="tiny-child-n" ili="i88" partOfSpeech="n" lexfile="noun.person" members="tiny-s-child-child tiny-s-kid-child">
      <Definition>a young person</Definition>
      <SynsetRelation relType="hypernym" target="tiny-person-n"/>
    </Synset>
    <Synset id="tiny-scientist-n" ili="i89" partOfSpeech="n" lexfile="noun.person" members="tiny-s-scientist-scientist">
      <Definition>a person who studies nature by observation and experiment</Definition>
      <SynsetRelation relType="hypernym" target="tiny-person-n"/>
      <SynsetRelation relType="hyponym" target="tiny-physicist-n"/>
    </Synset>
    <Synset id="tiny-physicist-n" ili="i90" partOfSpeech="n" lexfile="noun.person" members="tiny-s-physicist-physicist">
      <Definition>a scientist who studies matter and energy</Definition>
      <SynsetRelation relType="hypernym" target="tiny-scientist-n"/>
      <SynsetRelation relType="instance_hyponym" target="tiny-einstein-n"/>
    </Synset>
    <Synset id="tiny-einstein-n" ili="i91" partOfSpeech="n" lexfile="noun.person" members="tiny-s-Einstein-einstein tiny-s-Albert_Einstein-einstein">
      <Definition>the physicist who put forward the theory of relativity</Definition>
      <SynsetRelation relType="instance_hypernym" target="tiny-physicist-n"/>
    </Synset>
    <Synset id="tiny-musician-n" ili="i92" partOfSpeech="n" lexfile="noun.person" members="tiny-s-musician-musician">
      <Definition>a person who plays or writes music</Definition>
      <SynsetRelation relType="hypernym" target="tiny-person-n"/>
      <SynsetRelation relType="holo_member" target="tiny-orchestra-n"/>
      <SynsetRelation relType="hyponym" target="tiny-composer-n"/>
    </Synset>
    <Synset id="tiny-composer-n" ili="i93" partOfSpeech="n" lexfile="noun.person" members="tiny-s-composer-composer">
      <Definition>a musician who writes music</Definition>
      <SynsetRelation relType="hypernym" target="tiny-musician-n"/>
      <SynsetRelation relType="instance_hyponym" target="tiny-mozart-n"/>
    </Synset>
    <Synset id="tiny-mozart-n" ili="i94" partOfSpeech="n" lexfile="noun.person" members="tiny-s-Mozart-mozart tiny-s-Wolfgang_Amadeus_Mozart-mozart">
      <Definition>an Austrian composer of operas and symphonies</Definition>
      <SynsetRelation relType="instance_hypernym" target="tiny-composer-n"/>
    </Synset>
    <Synset id="tiny-writer-n" ili="i95" partOfSpeech="n" lexfile="noun.person" members="tiny-s-writer-writer tiny-s-author-writer">
      <Definition>a person who writes books</Definition>
      <SynsetRelation relType="hypernym" target="tiny-person-n"/>
    </Synset>
    <Synset id="tiny-alien_foreigner-n" ili="i96" partOfSpeech="n" lexfile="noun.person" members="tiny-s-foreigner-alien_foreigner tiny-s-alien-alien_foreigner">
      <Definition>a person who comes from another country</Definition>
      <SynsetRelation relType="hypernym" target="tiny-person-n"/>
    </Synset>
    <Synset id="tiny-alien_being-n" ili="i97" partOfSpeech="n" lexfile="noun.person" members="tiny-s-extraterrestrial-alien_being tiny-s-alien-alien_being">
      <Definition>an imagined being from another planet</Definition>
      <SynsetRelation relType="hypernym" target="tiny-organism-n"/>
    </Synset>
    <Synset id="tiny-region-n" ili="i98" partOfSpeech="n" lexfile="noun.location" members="tiny-s-region-region">
      <Definition>a large area of land</Definition>
      <SynsetRelation relType="hypernym" target="tiny-location-n"/>
      <SynsetRelation relType="hyponym" target="tiny-country-n"/>
      <SynsetRelation relType="hyponym" target="tiny-state-n"/>
      <SynsetRelation relType="hyponym" target="tiny-city-n"/>
    </Synset>
    <Synset id="tiny-country-n" ili="i99" partOfSpeech="n" lexfile="noun.location" members="tiny-s-country-country tiny-s-nation-country">
      <Definition>a region with a government of its own</Definition>
      <SynsetRelation relType="hypernym" target="tiny-region-n"/>
      <SynsetRelation relType="instance_hyponym" target="tiny-portugal-n"/>
      <SynsetRelation relType="instance_hyponym" target="tiny-spain-n"/>
      <SynsetRelation relType="instance_hyponym" target="tiny-france-n"/>
      <SynsetRelation relType="instance_hyponym" target="tiny-united_states-n"/>
      <SynsetRelation relType="instance_hyponym" target="tiny-georgia_country-n"/>
    </Synset>
    <Synset id="tiny-state-n" ili="i100" partOfSpeech="n" lexfile="noun.location" members="tiny-s-state-state tiny-s-province-state">
      <Definition>a region that is a division of a country</Definition>
      <SynsetRelation relType="hypernym" target="tiny-region-n"/>
      <SynsetRelation relType="instance_hyponym" target="tiny-georgia_state-n"/>
    </Synset>
    <Synset id="tiny-city-n" ili="i101" partOfSpeech="n" lexfile="noun.location" members="tiny-s-city-city">
      <Definition>a large and densely settled place</Definition>
      <SynsetRelation relType="hypernym" target="tiny-region-n"/>
      <SynsetRelation relType="hyponym" target="tiny-capital-n"/>
    </Synset>
    <Synset id="tiny-capital-n" ili="i102" partOfSpeech="n" lexfile="noun.location" members="tiny-s-capital-capital tiny-s-capital_city-capital">
      <Definition>a city that is the seat of a government</Definition>
      <SynsetRelation relType="hypernym" target="tiny-city-n"/>
      <SynsetRelation relType="instance_hyponym" target="tiny-lisbon-n"/>
      <SynsetRelation relType="instance_hyponym" target="tiny-madrid-n"/>
      <SynsetRelation relType="instance_hyponym" target="tiny-paris-n"/>
    </Synset>
    <Synset id="tiny-portugal-n" ili="i103" partOfSpeech="n" lexfile="noun.location" members="tiny-s-Portugal-portugal">
      <Definition>a country in southwestern Europe on the Atlantic</Definition>
      <SynsetRelation relType="instance_hypernym" target="tiny-country-n"/>
      <SynsetRelation relType="holo_part" target="tiny-europe-n"/>
      <SynsetRelation relType="holo_member" target="tiny-european_union-n"/>
      <SynsetRelation relType="mero_part" target="tiny-lisbon-n"/>
      <SynsetRelation relType="mero_part" target="tiny-tagus-n"/>
    </Synset>
    <Synset id="tiny-spain-n" ili="i104" partOfSpeech="n" lexfile="noun.location" members="tiny-s-Spain-spain">
      <Definition>a country in southwestern Europe whose capital is Madrid</Definition>
      <SynsetRelation relType="instance_hypernym" target="tiny-country-n"/>
      <SynsetRelation relType="holo_part" target="tiny-europe-n"/>
      <SynsetRelation relType="holo_member" target="tiny-european_union-n"/>
      <SynsetRelation relType="mero_part" target="tiny-madrid-n"/>
      <SynsetRelation relType="mero_part" target="tiny-tagus-n"/>
    </Synset>
    <Synset id="tiny-france-n" ili="i105" partOfSpeech="n" lexfile="noun.location" members="tiny-s-France-france">
      <Definition>a country in western Europe</Definition>
      <SynsetRelation relType="instance_hypernym" target="tiny-country-n"/>
      <SynsetRelation relType="holo_part" target="tiny-europe-n"/>
      <SynsetRelation relType="holo_member" target="tiny-european_union-n"/>
      <SynsetRelation relType="mero_part" target="tiny-paris-n"/>
      <SynsetRelation relType="mero_part" target="tiny-seine-n"/>
    </Synset>
    <Synset id="tiny-united_states-n" ili="i106" partOfSpeech="n" lexfile="noun.location" members="tiny-s-United_States-united_states tiny-s-USA-united_states">
      <Definition>a country of fifty states in North America</Definition>
      <SynsetRelation relType="instance_hypernym" target="tiny-country-n"/>
      <SynsetRelation relType="holo_part" target="tiny-north_america-n"/>
      <SynsetRelation relType="mero_part" target="tiny-georgia_state-n"/>
    </Synset>
    <Synset id="tiny-georgia_state-n" ili="i107" partOfSpeech="n" lexfile="noun.location" members="tiny-s-Georgia-georgia_state">
      <Definition>a state in the southeast of the United States whose capital is Atlanta</Definition>
      <SynsetRelation relType="instance_hypernym" target="tiny-state-n"/>
      <SynsetRelation relType="holo_part" target="tiny-united_states-n"/>
    </Synset>
    <Synset id="tiny-georgia_country-n" ili="i108" partOfSpeech="n" lexfile="noun.location" members="tiny-s-Georgia-georgia_country">
      <Definition>a country in the Caucasus on the Black Sea whose capital is Tbilisi</Definition>
      <SynsetRelation relType="instance_hypernym" target="tiny-country-n"/>
      <SynsetRelation relType="holo_part" target="tiny-asia-n"/>
    </Synset>
    <Synset id="tiny-lisbon-n" ili="i109" partOfSpeech="n" lexfile="noun.location" members="tiny-s-Lisbon-lisbon tiny-s-Lisboa-lisbon">
      <Definition>the capital and largest city of Portugal</Definition>
      <SynsetRelation relType="instance_hypernym" target="tiny-capital-n"/>
      <SynsetRelation relType="holo_part" target="tiny-portugal-n"/>
    </Synset>
    <Synset id="tiny-madrid-n" ili="i110" partOfSpeech="n" lexfile="noun.location" members="tiny-s-Madrid-madrid">
      <Definition>the capital and largest city of Spain</Definition>
      <SynsetRelation relType="instance_hypernym" target="tiny-capital-n"/>
      <SynsetRelation relType="holo_part" target="tiny-spain-n"/>
    </Synset>
    <Synset id="tiny-paris-n" ili="i111" partOfSpeech="n" lexfile="noun.location" members="tiny-s-Paris-paris">
      <Definition>the capital and largest city of France</Definition>
      <SynsetRelation relType="instance_hypernym" target="tiny-capital-n"/>
      <SynsetRelation relType="holo_part" target="tiny-france-n"/>
    </Synset>
    <Synset id="tiny-continent-n" ili="i112" partOfSpeech="n" lexfile="noun.object" members="tiny-s-continent-continent">
      <Definition>one of the great land masses of the earth</Definition>
      <SynsetRelation relType="hypernym" target="tiny-object-n"/>
      <SynsetRelation relType="instance_hyponym" target="tiny-europe-n"/>
      <SynsetRelation relType="instance_hyponym" target="tiny-asia-n"/>
      <SynsetRelation relType="instance_hyponym" target="tiny-north_america-n"/>
    </Synset>
    <Synset id="tiny-europe-n" ili="i113" partOfSpeech="n" lexfile="noun.object" members="tiny-s-Europe-europe">
      <Definition>the continent west of Asia and north of Africa</Definition>
      <SynsetRelation relType="instance_hypernym" target="tiny-continent-n"/>
      <SynsetRelation relType="mero_part" target="tiny-portugal-n"/>
      <SynsetRelation relType="mero_part" target="tiny-spain-n"/>
      <SynsetRelation relType="mero_part" target="tiny-france-n"/>
    </Synset>
    <Synset id="tiny-asia-n" ili="i114" partOfSpeech="n" lexfile="noun.object" members="tiny-s-Asia-asia">
      <Definition>the largest continent</Definition>
      <SynsetRelation relType="instance_hypernym" target="tiny-continent-n"/>
      <SynsetRelation relType="mero_part" target="tiny-georgia_country-n"/>
    </Synset>
    <Synset id="tiny-north_america-n" ili="i115" partOfSpeech="n" lexfile="noun.object" members="tiny-s-North_America-north_america">
      <Definition>the northern continent of the western hemisphere</Definition>
      <SynsetRelation relType="instance_hypernym" target="tiny-continent-n"/>
      <SynsetRelation relType="mero_part" target="tiny-united_states-n"/>
    </Synset>
    <Synset id="tiny-body_of_water-n" ili="i116" partOfSpeech="n" lexfile="noun.object" members="tiny-s-body_of_water-body_of_water">
      <Definition>a part of the earth's surface that water covers</Definition>
      <SynsetRelation relType="hypernym" target="tiny-object-n"/>
      <SynsetRelation relType="hyponym" target="tiny-river-n"/>
      <SynsetRelation relType="hyponym" target="tiny-lake-n"/>
    </Synset>
    <Synset id="tiny-river-n" ili="i117" partOfSpeech="n" lexfile="noun.object" members="tiny-s-river-river">
      <Definition>a large stream of water that flows to a sea or a lake</Definition>
      <SynsetRelation relType="hypernym" target="tiny-body_of_water-n"/>
      <SynsetRelation relType="instance_hyponym" target="tiny-tagus-n"/>
      <SynsetRelation relType="instance_hyponym" target="tiny-seine-n"/>
      <SynsetRelation relType="mero_part" target="tiny-bank_river-n"/>
    </Synset>
    <Synset id="tiny-lake-n" ili="i118" partOfSpeech="n" lexfile="noun.object" members="tiny-s-lake-lake">
      <Definition>a body of water with land all around it</Definition>
      <SynsetRelation relType="hypernym" target="tiny-body_of_water-n"/>
    </Synset>
    <Synset id="tiny-tagus-n" ili="i119" partOfSpeech="n" lexfile="noun.object" members="tiny-s-Tagus-tagus tiny-s-Tagus_River-tagus">
      <Definition>a river that flows through Spain and Portugal</Definition>
      <SynsetRelation relType="instance_hypernym" target="tiny-river-n"/>
      <SynsetRelation relType="holo_part" target="tiny-spain-n"/>
      <SynsetRelation relType="holo_part" target="tiny-portugal-n"/>
    </Synset>
    <Synset id="tiny-seine-n" ili="i120" partOfSpeech="n" lexfile="noun.object" members="tiny-s-Seine-seine tiny-s-Seine_River-seine">
      <Definition>a river that flows through Paris</Definition>
      <SynsetRelation relType="instance_hypernym" target="tiny-river-n"/>
      <SynsetRelation relType="holo_part" target="tiny-france-n"/>
    </Synset>
    <Synset id="tiny-bank_river-n" ili="i121" partOfSpeech="n" lexfile="noun.object" members="tiny-s-bank-bank_river tiny-s-riverbank-bank_river">
      <Definition>the sloping land beside a river</Definition>
      <SynsetRelation relType="hypernym" target="tiny-object-n"/>
      <SynsetRelation relType="holo_part" target="tiny-river-n"/>
    </Synset>
    <Synset id="tiny-organization-n" ili="i122" partOfSpeech="n" lexfile="noun.group" members="tiny-s-organization-organization tiny-s-organisation-organization">
      <Definition>a group of people who work together</Definition>
      <SynsetRelation relType="hypernym" target="tiny-group-n"/>
      <SynsetRelation relType="hyponym" target="tiny-company-n"/>
      <SynsetRelation relType="hyponym" target="tiny-orchestra-n"/>
      <SynsetRelation relType="instance_hyponym" target="tiny-european_union-n"/>
    </Synset>
    <Synset id="tiny-company-n" ili="i123" partOfSpeech="n" lexfile="noun.group" members="tiny-s-company-company tiny-s-firm-company">
      <Definition>an organization that does business</Definition>
      <SynsetRelation relType="hypernym" target="tiny-organization-n"/>
      <SynsetRelation relType="hyponym" target="tiny-bank_company-n"/>
    </Synset>
    <Synset id="tiny-bank_company-n" ili="i124" partOfSpeech="n" lexfile="noun.group" members="tiny-s-bank-bank_company">
      <Definition>a company that keeps and lends money</Definition>
      <SynsetRelation relType="hypernym" target="tiny-company-n"/>
      <Example>she paid the cheque into the bank</Example>
    </Synset>
    <Synset id="tiny-orchestra-n" ili="i125" partOfSpeech="n" lexfile="noun.group" members="tiny-s-orchestra-orchestra">
      <Definition>a large group of musicians who play together</Definition>
      <SynsetRelation relType="hypernym" target="tiny-organization-n"/>
      <SynsetRelation relType="mero_member" target="tiny-musician-n"/>
    </Synset>
    <Synset id="tiny-european_union-n" ili="i126" partOfSpeech="n" lexfile="noun.group" members="tiny-s-European_Union-european_union tiny-s-EU-european_union">
      <Definition>a political and economic union of European countries</Definition>
      <SynsetRelation relType="instance_hypernym" target="tiny-organization-n"/>
      <SynsetRelation relType="mero_member" target="tiny-portugal-n"/>
      <SynsetRelation relType="mero_member" target="tiny-spain-n"/>
      <SynsetRelation relType="mero_member" target="tiny-france-n"/>
    </Synset>
    <Synset id="tiny-pack-n" ili="i127" partOfSpeech="n" lexfile="noun.group" members="tiny-s-pack-pack">
      <Definition>a group of animals that hunt together</Definition>
      <SynsetRelation relType="hypernym" target="tiny-group-n"/>
      <SynsetRelation relType="mero_member" target="tiny-dog-n"/>
      <SynsetRelation relType="mero_member" target="tiny-wolf-n"/>
    </Synset>
    <Synset id="tiny-flock-n" ili="i128" partOfSpeech="n" lexfile="noun.group" members="tiny-s-flock-flock">
      <Definition>a group of birds</Definition>
      <SynsetRelation relType="hypernym" target="tiny-group-n"/>
      <SynsetRelation relType="mero_member" target="tiny-bird-n"/>
    </Synset>
    <Synset id="tiny-fleet-n" ili="i129" partOfSpeech="n" lexfile="noun.group" members="tiny-s-fleet-fleet">
      <Definition>a group of ships under one command</Definition>
      <SynsetRelation relType="hypernym" target="tiny-group-n"/>
      <SynsetRelation relType="mero_member" target="tiny-ship-n"/>
    </Synset>
    <Synset id="tiny-forest-n" ili="i130" partOfSpeech="n" lexfile="noun.group" members="tiny-s-forest-forest">
      <Definition>the trees that cover a wide area</Definition>
      <SynsetRelation relType="hypernym" target="tiny-group-n"/>
      <SynsetRelation relType="mero_member" target="tiny-tree-n"/>
    </Synset>
    <Synset id="tiny-work-n" ili="" partOfSpeech="n" lexfile="noun.communication" members="tiny-s-work-work tiny-s-creation-work">
      <Definition>something written, composed or filmed</Definition>
      <SynsetRelation relType="hypernym" target="tiny-abstraction-n"/>
      <SynsetRelation relType="hyponym" target="tiny-film-n"/>
      <SynsetRelation relType="hyponym" target="tiny-book-n"/>
    </Synset>
    <Synset id="tiny-film-n" ili="" partOfSpeech="n" lexfile="noun.communication" members="tiny-s-film-film tiny-s-movie-film">
      <Definition>a work of moving pictures shown in a cinema</Definition>
      <SynsetRelation relType="hypernym" target="tiny-work-n"/>
    </Synset>
    <Synset id="tiny-book-n" ili="" partOfSpeech="n" lexfile="noun.communication" members="tiny-s-book-book">
      <Definition>a long written work</Definition>
      <SynsetRelation relType="hypernym" target="tiny-work-n"/>
    </Synset>
    <Synset id="tiny-move-v" ili="i134" partOfSpeech="v" lexfile="verb.motion" members="tiny-s-move-move tiny-s-go-move">
      <Definition>change place</Definition>
      <SynsetRelation relType="hyponym" target="tiny-run-v"/>
      <SynsetRelation relType="hyponym" target="tiny-fly-v"/>
      <SynsetRelation relType="hyponym" target="tiny-drive-v"/>
    </Synset>
    <Synset id="tiny-run-v" ili="i135" partOfSpeech="v" lexfile="verb.motion" members="tiny-s-run-run">
      <Definition>move fast on foot</Definition>
      <SynsetRelation relType="hypernym" target="tiny-move-v"/>
      <Example>they ran to the station</Example>
    </Synset>
    <Synset id="tiny-fly-v" ili="i136" partOfSpeech="v" lexfile="verb.motion" members="tiny-s-fly-fly">
      <Definition>move through the air</Definition>
      <SynsetRelation relType="hypernym" target="tiny-move-v"/>
    </Synset>
    <Synset id="tiny-drive-v" ili="i137" partOfSpeech="v" lexfile="verb.motion" members="tiny-s-drive-drive">
      <Definition>travel in a vehicle that one controls</Definition>
      <SynsetRelation relType="hypernym" target="tiny-move-v"/>
    </Synset>
    <Synset id="tiny-eat-v" ili="i138" partOfSpeech="v" lexfile="verb.consumption" members="tiny-s-eat-eat">
      <Definition>take in food</Definition>
      <SynsetRelation relType="entails" target="tiny-swallow-v"/>
    </Synset>
    <Synset id="tiny-swallow-v" ili="i139" partOfSpeech="v" lexfile="verb.consumption" members="tiny-s-swallow-swallow">
      <Definition>pass something down the throat</Definition>
      <SynsetRelation relType="is_entailed_by" target="tiny-eat-v"/>
    </Synset>
    <Synset id="tiny-make-v" ili="i140" partOfSpeech="v" lexfile="verb.creation" members="tiny-s-make-make tiny-s-create-make">
      <Definition>bring into being</Definition>
      <SynsetRelation relType="hyponym" target="tiny-write-v"/>
      <SynsetRelation relType="hyponym" target="tiny-compose-v"/>
    </Synset>
    <Synset id="tiny-write-v" ili="i141" partOfSpeech="v" lexfile="verb.creation" members="tiny-s-write-write">
      <Definition>make a text</Definition>
      <SynsetRelation relType="hypernym" target="tiny-make-v"/>
    </Synset>
    <Synset id="tiny-compose-v" ili="i142" partOfSpeech="v" lexfile="verb.creation" members="tiny-s-compose-compose">
      <Definition>make a piece of music</Definition>
      <SynsetRelation relType="hypernym" target="tiny-make-v"/>
    </Synset>
    <Synset id="tiny-large-a" ili="i143" partOfSpeech="a" lexfile="adj.all" members="tiny-s-large-large tiny-s-big-large">
      <Definition>above the usual size</Definition>
      <SynsetRelation relType="similar" target="tiny-huge-a"/>
    </Synset>
    <Synset id="tiny-huge-a" ili="i144" partOfSpeech="a" lexfile="adj.all" members="tiny-s-huge-huge">
      <Definition>very large</Definition>
      <SynsetRelation relType="similar" target="tiny-large-a"/>
    </Synset>
    <Synset id="tiny-small-a" ili="i145" partOfSpeech="a" lexfile="adj.all" members="tiny-s-small-small tiny-s-little-small">
      <Definition>below the usual size</Definition>
    </Synset>
    <Synset id="tiny-good-a" ili="i146" partOfSpeech="a" lexfile="adj.all" members="tiny-s-good-good">
      <Definition>having the qualities that are wanted</Definition>
    </Synset>
    <Synset id="tiny-portuguese-a" ili="i147" partOfSpeech="a" lexfile="adj.pert" members="tiny-s-Portuguese-portuguese">
      <Definition>of Portugal or its people</Definition>
    </Synset>
    <Synset id="tiny-quickly-r" ili="" partOfSpeech="r" lexfile="adv.all" members="tiny-s-quickly-quickly tiny-s-fast-quickly">
      <Definition>with speed</Definition>
    </Synset>
  </Lexicon>
</LexicalResource>
