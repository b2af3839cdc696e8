## Names

gods-automa-names =
    Mère Saumure
    Le Passeur
    Grand-Papa Phalène
    Dame Rouille
    Le Greffier
    Petit Tonnerre
    Tante Ortie
    Le Héron pâle
    Frère Suie
    L’Accoucheuse
    Roi Bigorneau
    Sœur Givre
    Le Falotier
    Oncle Osselet
    La Reine Pie
    Veuve Chardon
    Le Fossoyeur
    Cousine Éclipse
    Saint Mildiou
    Le Rémouleur

## Questions

gods-automa-calls =
    Qui est la divinité des portes, et de ce qui attend derrière ?
    Quelle divinité les marins maudissent-ils par gros temps ?
    Quelle divinité est née par accident ?
    Qui veille sur les moissons, et que prend cette divinité en échange ?
    Quelle divinité les autres n’invitent-elles jamais ?
    Quelle divinité les mères implorent-elles à trois heures du matin ?
    Qui est la divinité des voleurs, des menteurs et des secondes chances ?
    Quelle divinité était autre chose, avant ?
    Quelle divinité les deux armées prient-elles avant la bataille ?
    Qui est la plus petite des divinités, et pourquoi n’ose-t-on pas en rire ?
    Quelle divinité vient chercher les mourants ?
    Quelle divinité règne sur tout ce qui gît sous terre ?

gods-automa-follow-ups =
    Qui donnerait tout pour défaire cela ?
    Qui a trouvé le moyen d’en tirer fortune ?
    Qu’en dit-on aux enfants, et que leur tait-on ?
    Quel est le seul endroit où ce n’est pas vrai ?
    Qu’est-ce qui a raté, la première fois ?
    Qui en sait plus long qu’il n’y paraît ?
    Quel dicton vient de là, et quand le sort-on ?
    Qui a payé pour cela, et en quelle monnaie ?
    Qu’est-ce qui en a découlé, que personne n’avait prévu ?
    Qui raconte cette histoire à l’envers ?
    Quel petit geste fait-on chaque jour à cause de cela ?
    Qui a voulu y mettre fin, et comment cela a-t-il tourné ?
    Quelle trace en reste-t-il, qu’on puisse aller toucher du doigt ?
    Et les bêtes, qu’en pensent-elles ?
    Qu’arriverait-il si tout le monde l’oubliait ?
    Qui manque dans ce récit ?
    Qu’a-t-on interdit à cause de cela ?
    Qui y a consacré toute sa vie ?

gods-automa-echoes-god =
    Quelle divinité s’en attribue le mérite, et à qui revient-il vraiment ?
    Quelle divinité a cela en horreur, et qu’a-t-elle déjà tenté ?
    À quoi cela devait-il ressembler, avant qu’un dieu s’en mêle ?
    Quelles divinités se sont brouillées à ce sujet ?
    Qu’est-ce que les dieux ont caché là-derrière ?
gods-automa-echoes-heroes =
    Quel héros en a fait une arme ?
    Qui a voulu voir cela de ses yeux, et qu’est-ce qui est revenu à sa place ?
    Quelle cité a été fondée à cause de cela ?
    Qui a trouvé la première ruse pour y échapper ?
    Qu’ont bâti les mortels pour s’en souvenir ?
gods-automa-echoes-dark =
    Comment cela s’est-il retourné contre ceux qui comptaient dessus ?
    Quelle secte en est née, quand les lumières se sont éteintes ?
    Qui a-t-on tué pour s’en être souvenu ?
    Comment cela a-t-il sauvé un village, et un seul ?
    Quel avertissement s’y cachait, que personne n’a vu ?
gods-automa-echoes-now =
    Qu’en reste-t-il aujourd’hui, et qui monte la garde ?
    Qui fait tout pour que cela recommence ?
    En quoi les savants d’aujourd’hui se trompent-ils là-dessus ?
    Quel morceau en vend-on au marché, et est-il authentique ?
    Pourquoi tout le monde s’est-il mis à en rêver ?

gods-automa-about-god-basic =
    Qu’a créé cette divinité en premier, et qu’est-ce qui cloche ?
    Où voit-on encore l’empreinte de son pouce ?
    Qu’y avait-il déjà quand cette divinité est arrivée ?
    Que reste-t-il des rivales auxquelles cette divinité a survécu ?
gods-automa-about-god-god =
    Que désire cette divinité, qu’elle ne peut pas simplement prendre ?
    De quoi cette divinité a-t-elle peur ?
    Comment attirer son attention, et pourquoi risque-t-on de le regretter ?
    Envers qui cette divinité a-t-elle une dette, et laquelle ?
    Que ne pardonnera-t-elle jamais ?
    Qu’a perdu cette divinité, et qui l’a aujourd’hui ?
gods-automa-about-god-heroes =
    Qui, parmi les mortels, avait sa préférence, et comment cela a-t-il fini ?
    Qui a roulé cette divinité sans se faire prendre ?
    Lequel de ses dons les mortels ont-ils détourné ?
    Que trouve-t-on tout au fond de son premier temple ?
    Quel monstre existe par sa faute ?
gods-automa-about-god-dark =
    Où était cette divinité quand on avait besoin d’elle ?
    Qu’a fait son clergé pour rester en vie ?
    Qu’est-ce qui a répondu aux prières à sa place ?
    À quoi cette divinité a-t-elle renoncé pour sauver quelques âmes ?
    Qui a cru en elle jusqu’au bout ?
gods-automa-about-god-now =
    Qui prétend parler en son nom, aujourd’hui ?
    Que vient de faire cette divinité, pour la première fois depuis des siècles ?
    Comment célèbre-t-on sa fête, maintenant qu’on en a oublié le sens ?
    Où cette divinité vit-elle incognito ?
    Pourquoi a-t-elle besoin d’une poignée de moins que rien ?

gods-automa-challenges =
    Ça, c’est ce que disent les prêtres. Moi, j’y étais.
    Vous avez sauté le passage qui vous fait honte.
    C’était l’inverse, et vous le savez très bien.
    Jolie histoire. Dites-leur donc qui a payé pour qu’on la raconte.
    Ce fut vrai. Ça ne l’est pas resté.
    Trop propre. Quelqu’un y a laissé des plumes.
    Vous ne remerciez pas la bonne personne.
    Vu d’en haut, peut-être. Demandez à ceux d’en dessous.
    C’est arrivé deux fois, et vous ne racontez que la première.
    La moitié est fausse, et je sais laquelle.

## Decrees

gods-decrees-basic-clubs =
    Le sel y est pour beaucoup.
    Quelque chose d’énorme dort là-dessous, et commence à se retourner.
    Tout dépend d’une seule espèce de bête, et il en reste neuf.
    Il y est question d’ossements, bien trop grands pour être à quelqu’un.
    Ce qui est vrai le jour s’inverse la nuit.
    Quiconque s’en mêle reste bleu jusqu’aux coudes, à vie.
    Les abeilles sont derrière tout ça, et elles n’ont pas la taille qu’on croit.
    Au départ, c’était une graine, et ça n’a pas fini de pousser.
gods-decrees-basic-diamonds =
    Seuls les enfants voient la vérité, et ils la perdent avec leur dernière dent de lait.
    Une carte explique tout. Elle est tatouée sur quelqu’un.
    Les miroirs montrent ce qu’il en est vraiment. C’est pour ça qu’on les voile.
    Ça marche tant que personne ne compte.
    Tout le monde en rêve la même nuit, une fois l’an.
    Cela rend un son, une seule note grave, et depuis peu la note a changé.
    Quelqu’un a fabriqué tout ça, et laissé traîner la notice.
    Qui finit par comprendre y perd un souvenir, sans choisir lequel.
gods-decrees-basic-hearts =
    Sans cela, pas de mariage possible.
    Une seule famille en a la charge, et son unique héritière rêve de boulangerie.
    Tout repose sur deux personnes qui ne peuvent pas se voir en peinture.
    Ce n’est qu’un prêt, et le prêteur est attendu d’un jour à l’autre.
    Ici, tout se joue au chant, et une fausse note peut être mortelle.
    Ce sont les grands-mères qui font tout marcher, sans dire comment.
    Il est très grossier d’en parler, alors on lui donne un petit nom.
    Les jumeaux font exception. On les envie, et on les craint.
gods-decrees-basic-spades =
    Ce sont les débris de quelque chose de mieux.
    Une fois par génération, tout prend feu, et on a fini par compter dessus.
    On l’a volé à la mer, et la mer veut le reprendre.
    Il y en avait deux. L’un a mangé l’autre.
    On a bâti un mur à cause de cela, tourné du mauvais côté.
    Il y a une fissure là-dedans, plus large d’une main chaque année.
    Le fer gâche tout : un simple clou vaut déclaration de guerre.
    Quelque chose traque ceux qui s’approchent trop. C’est lent, et ça ne s’arrête jamais.

gods-decrees-god-clubs =
    Un dieu y a laissé une main, et la main travaille toujours.
    Après cela, une déesse s’est allongée pour de bon. On y fait pousser du blé.
    Tout remonte à quelque chose qu’un dieu a recraché.
    Une déesse en a pleuré mille ans, et le résultat est navigable.
    Il y a un œuf dans l’affaire. Il n’a pas encore éclos.
    Un dieu a fait sa mue pour l’occasion, et autre chose porte sa peau.
    Pour toute preuve, une trace de pas. Il faut un jour pour la traverser.
    Pour en finir, un dieu a dû avaler quelque chose. Il le sent encore remuer.
gods-decrees-god-diamonds =
    Tout vient d’un dieu qui a oublié une retenue dans son addition.
    Une déesse a choisi de l’oublier, et garde le souvenir dans un bocal.
    Les dieux le tiennent d’un animal, et ne l’ont jamais avoué.
    C’était un mensonge, si bien tourné qu’il est devenu vrai.
    Un dieu a vu comment cela finira. Il n’a plus dit un mot depuis.
    Tout est écrit dans les étoiles, mais on en a déplacé une.
    Une énigme s’y cache, et le premier mortel à la résoudre deviendra dieu.
    Ce n’est que le rêve d’un dieu, et les autres se relaient pour faire silence.
gods-decrees-god-hearts =
    C’était un cadeau de noces, et les noces n’ont jamais eu lieu.
    Deux dieux se partagent les torts, et se voient une fois l’an pour ne pas en parler.
    Un dieu l’a fait pour en éblouir un autre, qui n’a toujours rien remarqué.
    Il y a dans cette histoire un enfant qu’aucun dieu ne veut reconnaître.
    Tout remonte à un banquet des dieux où il manquait une chaise.
    Une déesse en couvre une autre, et on la déteste depuis.
    On a fait une promesse à un dieu mourant, qui s’est très bien remis.
    Deux dieux ont échangé leurs places pour un jour, et l’un refuse de repartir.
gods-decrees-god-spades =
    Un dieu a été assassiné pour cela, et c’est l’assassin qui exauce ses fidèles.
    Ça s’est joué aux dés, et les dés étaient pipés.
    C’est le troisième essai. Les deux premiers mondes sont enterrés dessous.
    Une lance a été jetée à cette occasion. Elle n’est pas encore retombée.
    Le ciel y a perdu une de ses lunes.
    Un dieu a fini en sept morceaux, et cinq se sont déjà retrouvés.
    Quelque chose qui n’est pas un dieu a frappé à la porte du monde. Voilà ce qui le tient dehors.
    C’est le prix d’une trêve, et la trêve a une date de fin.

gods-decrees-heroes-clubs =
    Il a fallu creuser quarante ans, et au mauvais endroit.
    Le mérite en revient surtout à une chèvre.
    Quelqu’un devait soutenir quelque chose en attendant les secours. Il y est encore.
    Il y a un escalier dans cette histoire, et personne n’en a vu le haut.
    Tout s’est fait en une nuit, à cause d’un pari.
    Il y est question d’une carcasse de monstre. Dans le monstre, tout est bon.
    Il a fallu déplacer un fleuve, et ceux de l’aval n’ont pas oublié.
    La statue qui le commémore se tourne, très lentement, pour regarder quelque chose.
gods-decrees-heroes-diamonds =
    Tout est parti d’une cuisinière qui voulait faire autre chose.
    Tout tient à un mot mal traduit.
    C’est l’œuvre d’une apprentie, qui a signé là où le maître ne regarde jamais.
    Il y a une machine dans cette histoire, et personne ne sait l’arrêter.
    Il a fallu acheter un secret aux morts, et les morts ont salé la note.
    Quelqu’un a perdu la vue pour l’apprendre, et trouve que c’était une affaire.
    Tout commence par une bouteille à la mer, écrite de la main de qui l’a trouvée.
    La vérité tient dans une comptine, dont un vers est faux exprès.
gods-decrees-heroes-hearts =
    Tout fut fait par amour, pour quelqu’un qui avait demandé qu’on s’abstienne.
    La grande figure de cette histoire, c’étaient en fait trois sœurs, à tour de rôle.
    Un serment a été tenu à la lettre, pour le malheur de tous.
    Tout remonte à deux bébés échangés, qui l’ont appris tous les deux.
    Au cœur de l’affaire, un otage qui ne voulait pas qu’on paie sa rançon.
    Il y a un monstre dans cette histoire, et c’est la mère de quelqu’un.
    Depuis, dans chaque maison, on met un couvert de trop.
    Un inconnu est entré s’abriter de la pluie, et il est resté soixante ans.
gods-decrees-heroes-spades =
    Cela fit onze mille morts, et tout partit d’une échelle empruntée.
    Le héros était mort depuis le matin, et seul le cheval le savait.
    Il y eut une guerre, que les deux camps croient avoir perdue.
    Tout tient à un traître qui ouvrit une porte, et qui eut raison.
    Cela finit par un duel, qui dure encore : les héritiers se retrouvent chaque printemps.
    Une armée partit régler l’affaire, et arriva avec cent ans de retard.
    On brûla une flotte, et il restait quelque chose à bord.
    Sans un lâche, il n’y aurait plus personne pour le raconter.

gods-decrees-dark-clubs =
    Tout remonte à cette neige tiède et grise qui n’a jamais fondu.
    C’est la faim. Il ne restait qu’une chose à manger, et elle changeait ceux qui y goûtaient.
    C’est la faute de la forêt. Elle avançait d’une lieue par nuit.
    Ça a commencé dans les puits.
    Les morts refusaient de pourrir, et on leur a trouvé des usages.
    D’abord vinrent les phalènes, si nombreuses qu’elles étouffèrent les feux.
    Tout remonte à l’après-midi où le fer est devenu mou.
    La mer s’est retirée, et des gens ont eu la sottise de la suivre.
gods-decrees-dark-diamonds =
    Seuls ceux qui ne savaient pas lire furent épargnés.
    Une personne l’a vu venir, et a fait fortune en se taisant.
    On a arraché onze années de tous les registres, et tout le monde était d’accord.
    Il en reste un rite quotidien, et plus personne ne sait ce qu’il tient à distance.
    L’avertissement était limpide, dans une langue dont on venait de pendre le dernier locuteur.
    Tout ce qu’on en sait, on le tient d’un perroquet.
    Un livre aurait pu tout changer. Ses lecteurs ont voté pour le brûler.
    C’était au temps où les noms ne marchaient plus, et où l’on portait des grelots.
gods-decrees-dark-hearts =
    On a tiré à la courte paille, et quelqu’un a triché, par amour.
    Derrière tout cela, un prêtre qui a contrefait trente ans les réponses de son dieu.
    Les enfants s’en sont chargés, quand les grands ont baissé les bras.
    Une porte est restée fermée. Dedans, on reconnaissait pourtant les voix.
    Cela partait d’une bonne intention, et c’est bien le pire.
    Une servante a continué d’obéir, et il ne restait personne pour donner le contrordre.
    Les disparus sont rentrés presque pareils, et les familles ont fait comme si de rien n’était.
    Tout remonte à deux vieux ennemis qui ont partagé un feu tout un hiver.
gods-decrees-dark-spades =
    Des sauveurs sont arrivés, et ils étaient pires.
    C’est venu en musique, et on ne supporte toujours pas cet air.
    Deux armées se sont battues des années, sans savoir qu’elles étaient du même bord.
    On a ressorti l’arme d’un héros mort. Juste une dernière fois.
    Il y a un tyran dans cette histoire. Il a neuf ans.
    On payait quelque chose pour que ça reste au loin, et le prix doublait chaque année.
    Quelqu’un a allumé les feux pour appeler à l’aide, et autre chose les a vus.
    Tout était évitable, mais le messager de la paix avait ses raisons de traîner.

gods-decrees-now-clubs =
    Des terrassiers ont percé une salle, la semaine dernière. Il y faisait tiède.
    Au fond de l’affaire, une sainte relique, qui sert à caler une porte.
    Tout dépend d’un pont, et le pont en a pour un mois.
    La piste mène à une route que seule découvre la plus grande marée de l’année. C’est demain.
    À cause de cela, une ville entière est montée sur roues.
    Il y faut une très sale besogne, et ceux qui la font viennent de se mettre en grève.
    Un navire vient d’accoster avec deux cents ans de retard. Le pain est encore frais.
    À cause de cela, un gibet a fleuri.
gods-decrees-now-diamonds =
    Un petit commis a remarqué que les comptes ne tombent pas juste, et ne l’a dit qu’à une personne.
    Au cœur de l’affaire, un faux, qui marche mieux que l’original.
    Trois savants connaissaient la vérité. Deux sont morts ce mois-ci.
    C’est lié à la nouvelle étoile, que les astronomes sont payés pour ne pas voir.
    La clé de tout est au mont-de-piété, et le reçu expire dans six jours.
    Un théâtre de marionnettes en donne tous les détails, même ceux à venir.
    Tous les intéressés se sont mis à dire la même phrase en dormant.
    Des lettres n’arrêtent pas d’arriver à ce sujet, datées de l’an prochain.
gods-decrees-now-hearts =
    Un mariage doit tout régler dans dix jours, et les deux promis comptent s’enfuir.
    Celui qui tire les ficelles est mort l’hiver dernier. Les domestiques sauvent les apparences.
    Tout ce petit monde doit de l’argent à la même adorable vieille dame.
    Il y a deux camps, menés par la même personne, qui commence à fatiguer.
    Les lavandières savent tout, et viennent enfin de fixer leur prix.
    Un dieu y est mêlé. Il vit en meublé, et doit trois mois de loyer.
    C’est devenu à la mode, et rien de pire ne pouvait arriver.
    Un héritier disparu vient tout réclamer. Deux autres aussi.
gods-decrees-now-spades =
    Quelqu’un a engagé un assassin, et donnerait cher pour annuler.
    Là-dessous, une chose très ancienne est enchaînée, et quelqu’un revend les maillons.
    Une armée sans solde en a eu vent. Elle est à trois jours de marche.
    Les rats savent comment ça va finir. Ils sont tous partis le même matin.
    On va pendre un innocent à la nouvelle lune, et il refuse qu’on le sauve.
    La piste mène à un fort qui n’envoie plus de rapports, mais réclame toujours plus de vivres.
    Quelqu’un qui en sait plus long que vous rachète tous les bateaux.
    Voilà le vieil ennemi aux portes, sans armes, qui supplie qu’on lui ouvre.

gods-decrees-heroes-closing-clubs =
    Ce qu’ils ont pris tenait dans une miche de pain.
    Ils voulaient seulement l’emprunter, et puis ça a fait des petits.
    On a débité le lit d’un dieu en pierres de taille.
gods-decrees-heroes-closing-diamonds =
    Quelqu’un a découvert où vont vraiment les offrandes.
    Une enfant a posé une question, et le dieu est resté coi.
    Un mortel a compté les dieux, et il y en avait un de trop.
gods-decrees-heroes-closing-hearts =
    Un dieu a fait sa demande devant tout le monde, et on lui a dit non.
    Une déesse refusait de laisser mourir un mortel, qui l’en suppliait pourtant.
    Un dieu est resté pour le petit-déjeuner, et personne n’a fait son travail pendant quarante ans.
gods-decrees-heroes-closing-spades =
    Un dieu a saigné, et tout le monde a vu de quelle couleur.
    Les mortels ont gagné, et ils n’avaient pas prévu le cas.
    C’est un prêtre qui a jeté la première pierre.

gods-decrees-dark-closing-clubs =
    C’est grâce à une mauvaise herbe, que tout le monde arrachait depuis des années.
    Une montagne est tombée, et il y avait quelque chose derrière.
    On a trouvé du blé dans un tombeau. Les morts l’avaient arrosé.
gods-decrees-dark-closing-diamonds =
    Des étrangers qui fuyaient bien pire ont débarqué, et se sont crus au paradis.
    Quelqu’un a suivi les anguilles.
    Un navigateur lamentable a raté la terre qu’il visait.
gods-decrees-dark-closing-hearts =
    Un imposteur les a rassemblés, et tout le monde était dans la combine.
    Tout est parti d’une marmite de soupe, qui n’a pas quitté le feu depuis.
    Il y avait tant de monde à un enterrement qu’on a fait le compte : c’était une armée.
gods-decrees-dark-closing-spades =
    Le grand ennemi a péri de la main de son barbier.
    L’ennemi était mort depuis des années quand on a osé aller voir.
    On a donné à l’ennemi exactement ce qu’il demandait.

gods-decrees-new-god-clubs =
    Cette divinité est toujours trempée, et des poissons frétillent dans ses pas.
    Cette divinité n’a pas de corps, et en emprunte un sur rendez-vous.
    Cette divinité est une nuée, qui n’a jamais été au complet.
    Cette divinité est trop grande pour bouger, et on habite dessus.
    Cette divinité meurt chaque automne, et revient sous la forme d’une autre bête.
    Cette divinité a une plaie qui ne doit pas guérir : il en sort quelque chose d’utile.
gods-decrees-new-god-diamonds =
    Cette divinité se souvient de l’avenir, et ne peut que deviner le passé.
    Cette divinité n’entend que les murmures.
    Cette divinité sait tout, mais doit mentir une fois par réponse.
    Cette divinité ignore qu’elle en est une, et ne doit jamais l’apprendre.
    Cette divinité peut tout faire, une fois.
    Cette divinité collectionne les dernières paroles, et il lui en manque une.
gods-decrees-new-god-hearts =
    Cette divinité est un vieux couple, qui ne se parle plus.
    Cette divinité a été élevée par des mortels, et rentre encore pour les fêtes.
    Cette divinité est plus âgée que sa mère.
    Cette divinité ne sait pas refuser un invité, et l’un d’eux est là depuis l’aube du monde.
    Cette divinité remplace une amie, qui en avait pour cinq minutes.
    Cette divinité n’a qu’un fidèle à la fois, et l’aime terriblement.
gods-decrees-new-god-spades =
    Cette divinité a mangé la précédente, qui lui donne encore des conseils.
    Cette divinité soutient toujours les perdants, et change de camp dès qu’ils gagnent.
    Cette divinité est enchaînée, à sa demande.
    Cette divinité a été conçue comme une arme, et refuse de faire feu.
    Cette divinité est en cavale, et chaque temple est une planque.
    Cette divinité sait quel mortel la tuera, et c’est elle qui l’élève.
