/** @type {import('../translate.js').Messages} */
export default {
  courses: 'Cours',
  'course.done': '{done} chapitres sur {total}',
  'course.learn': 'Leçon : {title}',
  'course.openings': 'Les ouvertures et leurs idées',
  'course.fences': 'Les figures de barrières',
  'course.tempo': 'Le tempo et le saut',
  'course.endings': 'Compter une finale',
  'course.four': 'À quatre',
  'course.slow':
    'Comptez : votre chemin fait {a} et celui de votre rival {b}, et c’est à lui de jouer. Il arrive le premier.',
  'course.short': 'Cette barrière ne suffit pas. Votre chemin fait {a} et le sien {b}, et c’est à lui de jouer.',
  'course.soon':
    'Trop tôt : il peut encore se détourner à peu de frais. Il vous reste {a} pas et à lui {b}, et il joue.',
  'course.late': 'C’était votre dernière chance de l’arrêter.',
  'course.apart': 'Une barrière qui ne touche rien se contourne vite : son chemin ne fait que {b}, et le vôtre {a}.',
  'course.half': 'Cela ne ferme que la moitié de la sortie. Il se faufile, à {b} pas du but contre {a} pour vous.',
  'course.jumped': 'Vous vous êtes mis juste devant lui, et il saute.',
  'course.attack': 'Cela le ralentit un peu, mais laisse à sa barrière sa meilleure place.',

  'course.centre.title': 'Le début standard',
  'course.centre.intro':
    'Chaque pion est à {a} pas du but. La plupart des parties commencent par une marche vers le centre : aucun pas ' +
    'perdu, aucune barrière dépensée.',
  'course.centre.face':
    'Voici l’ouverture standard. Une case sépare les pions, et personne n’en veut. Voyez ce qui arrive à celui qui ' +
    'la prend.',
  'course.centre.ask': 'Votre rival s’est avancé jusqu’à vous. Faites-le-lui payer.',
  'course.centre.right':
    'Le saut fait deux pas en un tour. Vous jouiez en second, et il vous reste {b} pas contre {a}.',
  'course.centre.aside': 'S’écarter ne rapporte rien. Il vous faut {b} pas, et à lui {a}.',
  'course.centre.end':
    '{b} pas chacun, et c’est à vous : l’avance a changé de camp. Voilà pourquoi les premières barrières arrivent ' +
    'quand les pions se font face.',

  'course.back-wall.title': 'Une barrière dans le dos',
  'course.back-wall.intro':
    'Quand aucun pion ne veut avancer, on pose d’ordinaire une barrière derrière son propre pion.',
  'course.back-wall.wall':
    'Votre rival a déjà dépassé cette barrière : elle ne lui coûte rien. Son chemin fait toujours {a}, et le vôtre ' +
    'passe à {b}.',
  'course.back-wall.same':
    'Vous commencez votre propre mur, en gardant la place d’une seconde barrière juste derrière votre pion.',
  'course.back-wall.ask': 'Il s’avance, et menace de vous sauter. Vous pourriez sauter le premier, mais il y a mieux.',
  'course.back-wall.right':
    'Aucun pion ne saute à travers une barrière, et les vôtres forment un long mur. Son chemin passe à {a}.',
  'course.back-wall.jump': 'Vous atterrissez devant son mur, qu’il allonge, et le vôtre reste ouvert.',

  'course.lane.title': 'Un couloir à vous',
  'course.lane.intro':
    'Une barrière dans le sens des colonnes n’allonge rien tout de suite. Elle décide des chemins qui resteront.',
  'course.lane.wall': 'Vous avez posé la barrière habituelle derrière votre pion.',
  'course.lane.ask':
    'Votre rival a bâti un mur à votre gauche. Servez-vous-en : une barrière de plus fait de sa route droite une ' +
    'impasse.',
  'course.lane.right': 'Le couloir ne s’ouvre que vers votre but. Il doit le contourner, et il en a payé un des murs.',
  'course.lane.step': 'Avancer lui offre toujours le saut.',

  'course.shiller.title': 'La Shiller',
  'course.shiller.intro': 'La Shiller commence par la marche standard, puis joue un coup qui n’a l’air de rien.',
  'course.shiller.face': 'C’est à vous, et vous préféreriez que ce soit à lui.',
  'course.shiller.idea':
    'Une barrière sur vos premières rangées lui passe le tour. Elle coupe aussi son but en deux : il devra choisir ' +
    'un côté, que vous pourrez fermer.',
  'course.shiller.ask': 'Votre rival perd patience. Prenez ce que vous attendiez.',
  'course.shiller.right': 'Il vous reste {a} pas, et à lui {b}.',
  'course.shiller.fence': 'Cette barrière peut attendre, pas le saut.',
  'course.shiller.end':
    '{a} pas chacun, et c’est à vous. Cela a coûté une barrière, et un rival prudent répond par une barrière au ' +
    'lieu d’avancer.',

  'course.gap.title': 'La Gap',
  'course.gap.intro': 'Dans l’ouverture Gap, vous bâtissez un morceau du mur de votre rival, mais à la mauvaise place.',
  'course.gap.walls': 'Chacun a commencé un mur derrière son pion. Le sien voudrait s’allonger vers la gauche.',
  'course.gap.idea':
    'La brèche que vous laissez fait une case de large. Une barrière en fait deux : aucune n’y tiendra jamais.',
  'course.gap.ask':
    'Votre brèche peut attendre. Son pion descend, et il lui faut {b} pas. Où votre mur doit-il s’allonger ?',
  'course.gap.right': 'Votre mur s’allonge du côté où il allait. Il lui faut maintenant {b} pas, et à vous {a}.',
  'course.gap.run': 'Vous laissez derrière vous un mur encore trop court pour arrêter quiconque.',

  'course.ala.title': 'L’Ala',
  'course.ala.intro': 'L’Ala dépense quatre barrières pour une seule figure. Vous allez jouer contre elle.',
  'course.ala.base': 'Votre rival pose un fond de deux barrières derrière son pion. Vous bâtissez derrière le vôtre.',
  'course.ala.idea':
    'Avec ses deux côtés, c’est une cuvette. Son pion en sort par le haut, et le vôtre ne doit pas y entrer. Mais ' +
    'votre mur a grandi entre-temps.',
  'course.ala.ask': 'Il lui faut {a} pas, et à vous {b}. Une barrière l’envoie tout au bord.',
  'course.ala.right':
    'Seule la dernière colonne reste ouverte, et son chemin fait {a}. Quatre barrières en ligne font plus que ' +
    'quatre en cuvette.',
  'course.ala.run': 'Il mène la course : marcher ne suffira pas.',

  'course.reed.title': 'La Reed',
  'course.reed.intro':
    'La Reed commence par deux barrières, avant le moindre pas. Parcourez les coups pour voir son idée, et son prix.',
  'course.reed.idea':
    'Les barrières sont près de l’autre pion, séparées par une brèche d’une case. Aucune barrière n’y tient : un ' +
    'passage est gardé pour plus tard.',
  'course.reed.walk':
    'La réponse est simplement de marcher. Il faut {b} pas au second joueur, et toujours {a} au premier.',
  'course.reed.through':
    'Le mur est maintenant derrière le second joueur. Il ne peut plus gêner que celui qui l’a bâti.',
  'course.reed.ahead': 'Les pions se rencontrent dans la moitié du premier joueur.',
  'course.reed.end':
    'Le premier joueur a {a} pas à faire contre {b}, et deux barrières de moins. Marchez d’abord : une barrière ' +
    'vaut plus quand le pion a choisi sa voie.',

  'course.sidewall.title': 'La Sidewall',
  'course.sidewall.intro':
    'La Sidewall quitte la marche habituelle dès le deuxième coup. Parcourez les coups pour voir ce qu’elle prépare.',
  'course.sidewall.idea':
    'Une barrière à côté de l’autre pion. Les deux chemins font toujours {a}, mais ce pion ne peut plus esquiver à ' +
    'gauche.',
  'course.sidewall.step': 'Il continue, le long du mur.',
  'course.sidewall.corner':
    'Une barrière de face coûte d’ordinaire un pas. Jointe au mur latéral, elle en coûte deux, et envoie le pion à ' +
    'droite : son chemin fait {b}.',
  'course.sidewall.end':
    'Et encore, juste quand il atteint le bout du mur. Cela fait {a} pas contre {b}, pour trois barrières : l’autre' +
    ' camp en aura plus en finale.',

  'course.wall.title': 'Le long mur',
  'course.wall.ask':
    'Il vous faut {a} pas et à votre rival {b} seulement, mais vous avez deux barrières et lui aucune. Elles sont ' +
    'plus fortes alignées. Commencez.',
  'course.wall.right': 'Le mur touche le bord gauche : il ne peut aller qu’à droite. Son chemin fait {b}.',
  'course.wall.again': 'Il va passer le bout du mur, à {b} pas du but contre {a} pour vous. Donnez un crochet au mur.',
  'course.wall.low': 'Ce crochet est deux fois trop bas : son chemin fait {b}, et le vôtre {a}.',
  'course.wall.end':
    'Il doit remonter puis redescendre : {b} pas. Il vous en faut autant, mais vous le croiserez, et la rencontre ' +
    'vous fera gagner un tour.',

  'course.box.title': 'La boîte',
  'course.box.ask':
    'Votre rival entre dans une boîte à deux côtés, dont votre dernière barrière serait le fond. Il vous faut {a} ' +
    'pas et à lui {b}. Est-ce le moment ?',
  'course.box.right': 'Pas encore. Chaque pas qu’il fait dans la boîte est un pas qu’il devra refaire.',
  'course.box.again': 'Il est au fond.',
  'course.box.end':
    'Sortir, contourner, redescendre : {b} pas, contre {a} pour vous. Fermez une boîte quand le pion y est le plus ' +
    'enfoncé.',

  'course.tunnel.title': 'Le tunnel',
  'course.tunnel.intro':
    'Le bord du plateau est un mur gratuit. Avec ces deux barrières, il forme un tunnel, et votre rival y est.',
  'course.tunnel.deeper':
    'Vous êtes loin derrière, à {a} pas contre {b}. Marchez calmement : votre barrière se renforce à chacun de ses ' +
    'pas.',
  'course.tunnel.ask': 'Il a atteint la dernière case du tunnel.',
  'course.tunnel.end':
    'Une seule barrière porte son chemin à {b}. Évitez tout tunnel de deux cases de large tant que votre rival a ' +
    'une barrière.',

  'course.funnel.title': 'L’entonnoir',
  'course.funnel.ask':
    'Ce mur a une large ouverture à droite et une étroite à gauche. Il faut {b} pas à votre rival, et {a} à vous. ' +
    'Ne lui en laissez qu’une.',
  'course.funnel.right':
    'Tous les chemins passent maintenant par la brèche lointaine. Il vous faut {a} pas chacun, et vous savez par où' +
    ' il passera.',
  'course.funnel.again':
    'Il a un tour d’avance : une course égale ne suffit pas. Lequel de vos chemins vous en fait gagner un ?',
  'course.funnel.miss': 'Vous restez hors de son chemin, et il garde son avance : {b} pas chacun, et il joue.',
  'course.funnel.meet': 'Vous suivez sa rangée, à sa rencontre.',
  'course.funnel.last': 'Gardez une case entre les pions.',
  'course.funnel.end':
    'S’il prend cette case, vous sautez. S’il contourne, il perd un pas. Un entonnoir vous dit où les pions se ' +
    'croiseront.',

  'course.corner.title': 'Le coin',
  'course.corner.ask':
    'Il ne faut que {b} pas à votre rival, et {a} à vous. Mais regardez le coin où il se dirige, et gardez votre ' +
    'calme.',
  'course.corner.right': 'Un pion n’a gagné que sur la dernière rangée.',
  'course.corner.again': 'Il est à un pas du but.',
  'course.corner.end':
    'D’un pas à {b}. Avec le bord d’un côté et une barrière de l’autre, une seule barrière fait une boîte.',

  'course.push.title': 'Une barrière à la fois',
  'course.push.ask':
    'Il vous faut {a} pas et à votre rival {b}. Deux barrières arrêteraient son pion, mais une seule couvre aussi ' +
    'la case où il esquiverait.',
  'course.push.right': 'La gauche est murée : il longe toute votre barrière.',
  'course.push.again': 'Il vous reste {a} pas et à lui {b}. Il n’est pas encore au bout de la barrière.',
  'course.push.jump': 'Son chemin s’allonge, mais votre propre pion lui sert de tremplin.',
  'course.push.last': 'Le voici au bout, à {b} pas du but contre {a} pour vous.',
  'course.push.end':
    'Deux pas de plus pour lui : {b} contre {a}. Allongez un mur juste quand le pion en atteint le bout, et marchez' +
    ' entre-temps.',

  'course.back-door.title': 'Fermer sa porte de derrière',
  'course.back-door.ask':
    'Vous menez par {a} pas à {b}, mais la barrière rouge vous enverrait faire tout le tour par la gauche. Elle ' +
    'n’est permise que parce que ce chemin est ouvert.',
  'course.back-door.right':
    'Vous avez fermé votre propre chemin long. La barrière rouge vous enfermerait : elle est donc interdite.',
  'course.back-door.walk': 'Il vous manque un pas, et il ferme le chemin court.',
  'course.back-door.again': 'Cela a coûté un tour, et vous menez encore par {a} à {b}.',
  'course.back-door.end':
    'Vous êtes passé, à {a} pas du but. Un seul chemin court est plus sûr qu’un court et un long.',

  'course.behind.title': 'Fermer la porte derrière soi',
  'course.behind.ask':
    'Vous êtes dans un tunnel, à {a} pas du but, et votre rival a encore une barrière pour en boucher le bout. ' +
    'Rendez-la impossible.',
  'course.behind.right': 'Vous ne pouvez plus reculer : personne n’a donc le droit de vous empêcher d’avancer.',
  'course.behind.walk': 'Il ferme le tunnel, et vous devez en ressortir.',
  'course.behind.again': 'Il vous faut {a} pas, et à lui {b}. Allez-y.',
  'course.behind.last': 'Sa barrière doit se contenter d’une moins bonne place. Trouvez le détour.',
  'course.behind.end':
    'Vous arrivez le premier. Avant d’entrer dans un tunnel, gardez une barrière pour le fermer derrière vous.',

  'course.opposition.title': 'Qui saute ?',
  'course.opposition.ask':
    'Il vous faut {a} pas et à votre rival {b}, et il n’y a plus de barrières. Seul un saut peut vous sauver. ' +
    'Placez-vous là où il devra l’offrir.',
  'course.opposition.right':
    'Une case vide entre les pions, et c’est à lui. S’il s’écarte, il perd le tour qui vous manque.',
  'course.opposition.again': 'Il préfère avancer.',
  'course.opposition.end':
    'Cela fait {a} contre {b}. Avec un nombre impair de cases entre deux pions d’une même colonne, celui qui doit ' +
    'jouer se fait sauter.',

  'course.avoid.title': 'N’offrez pas de saut',
  'course.avoid.ask': 'Il vous faut {a} pas chacun, et c’est à vous. Deux pas vous rapprochent, mais un seul gagne.',
  'course.avoid.right':
    'Vous êtes à côté de lui. Un saut par-dessus vous le mènerait de côté, ce qui ne lui sert à rien.',
  'course.avoid.again': 'Il est passé. Attention aux barrières au-dessus de vous.',
  'course.avoid.end':
    'Il vous faut {a} pas et à lui {b}. Les chemins ne montrent pas les sauts : cherchez-les toujours vous-même.',

  'course.pass-by.title': 'Laissez-le passer',
  'course.pass-by.ask':
    'Il vous faut {a} pas chacun, et votre chemin passe devant son pion. Trouvez-en un autre tout aussi court.',
  'course.pass-by.right': 'Son pion vous gêne, mais pas pour longtemps. Il a une course à faire.',
  'course.pass-by.again': 'La case est libre.',
  'course.pass-by.end':
    'Vous passez derrière lui, et gardez votre avance : {a} contre {b}. De deux chemins égaux, prenez celui qui ' +
    'passe derrière l’autre pion.',

  'course.sideways.title': 'Un saut pour attendre',
  'course.sideways.ask':
    'Votre rival occupe votre brèche. Vous ne pouvez pas passer votre tour, et reculer perdrait la course. Restez ' +
    'près de la brèche.',
  'course.sideways.right': 'Vous n’êtes pas plus près, mais pas plus loin : {a} pas contre {b}.',
  'course.sideways.again': 'Il devait jouer, et a quitté la brèche.',
  'course.sideways.end':
    'Cela fait {a} contre {b}. Un pion ne tient pas longtemps une brèche, car il doit jouer lui aussi.',

  'course.side-step.title': 'Le pas de côté',
  'course.side-step.ask':
    'Une barrière derrière votre rival empêche le saut. Il vous faut {a} pas et à lui {b} : un simple pas est trop ' +
    'lent.',
  'course.side-step.right':
    'Le pas de côté fait aussi deux pas en un tour, et c’étaient les deux qu’il vous fallait : il en reste {a}.',
  'course.side-step.wrong-side': 'De ce côté, la barrière est encore devant vous. {a} pas chacun, et il joue.',
  'course.side-step.again': 'Maintenant, courez.',
  'course.side-step.end':
    'Vous menez par {a} à {b}. Une barrière derrière un pion empêche le saut, mais ouvre deux pas de côté.',

  'course.waiting.title': 'Une barrière pour attendre',
  'course.waiting.intro':
    'Il vous faut {a} pas chacun, et c’est à vous, hélas. Avancez, et il saute ; écartez-vous, et vous êtes en retard.',
  'course.waiting.idea':
    'Mais vous avez une barrière, et lui aucune. Celle-ci ne change aucun chemin. Elle ne fait que lui passer le tour.',
  'course.waiting.ask': 'Il n’a aucun moyen d’attendre. Concluez.',
  'course.waiting.end':
    'Vous menez par {a} à {b}. Une dernière barrière est aussi un tour de réserve, même si elle ne bloque rien.',

  'course.count.title': 'Comptez les deux chemins',
  'course.count.ask':
    'Plus de barrières : c’est une simple course. Comptez vos pas jusqu’en haut et les siens jusqu’en bas, et n’en ' +
    'perdez aucun.',
  'course.count.right': 'Un pas de côté peut rapprocher. Il vous en faut encore {a}, et à lui {b}.',
  'course.count.again': '{a} pas chacun, et c’est à vous.',
  'course.count.end':
    'À comptes égaux, celui qui doit jouer gagne. Après votre coup, votre nombre doit être le plus petit.',

  'course.detour.title': 'Reculer pour avancer',
  'course.detour.ask':
    'On peut contourner le mur par ses deux bouts. Comptez les deux chemins jusqu’à la dernière case, puis celui de' +
    ' votre rival.',
  'course.detour.right': 'Le chemin court commence par un pas en arrière. Il vous en faut encore {a}, et à lui {b}.',
  'course.detour.far':
    'La droite semble libre, mais elle est plus loin. Il vous faut maintenant {a} pas, et à lui {b}.',
  'course.detour.dead':
    'Plus près du haut ne veut pas dire plus près du but. Il vous faut maintenant {a} pas, et à lui {b}.',
  'course.detour.again': 'Suivez le chemin que vous avez compté.',
  'course.detour.end': 'Vous gagnez d’un tour : {a} contre {b}. Fiez-vous au compte, pas à votre œil.',

  'course.enough.title': 'Une barrière coûte un tour',
  'course.enough.ask':
    'Il vous faut {a} pas et à votre rival {b}. Poser une barrière prend votre tour : celle qui n’ajoute qu’un pas ' +
    'ne change rien.',
  'course.enough.right': 'Jointe à l’autre barrière, elle en ajoute deux. Il vous en faut {a}, et à lui {b}.',
  'course.enough.again': 'Vous n’avez pas un pas à perdre. Trouvez votre sortie.',
  'course.enough.end':
    'Vous arrivez le premier. Une barrière rapporte les pas qu’elle ajoute, moins celui que vous n’avez pas fait.',

  'course.both.title': 'Recomptez votre chemin',
  'course.both.ask':
    'Il vous faut {a} pas et à votre rival {b}. La barrière qui le gêne le plus n’est pas celle qui gagne.',
  'course.both.right': 'Son chemin fait {b}, et le vôtre toujours {a}.',
  'course.both.own': 'Son chemin fait {b}, mais vous avez aussi fermé le vôtre, et il vous faut {a} pas.',
  'course.both.again': 'Prenez le chemin que vous avez gardé ouvert.',
  'course.both.end':
    'Vous menez par {a} à {b}. Une barrière arrête tout le monde : comptez les deux chemins avant de la poser.',

  'course.keep.title': 'Gardez la dernière barrière',
  'course.keep.ask':
    'Vous êtes derrière, à {a} pas contre {b}, et tenez la dernière barrière. Comptez ce qu’elle ajouterait ' +
    'maintenant, et plus tard.',
  'course.keep.right': 'Vous marchez, et il doit choisir un côté.',
  'course.keep.again': 'Il est parti à droite, et il lui faut {b} pas contre {a} pour vous. Maintenant ?',
  'course.keep.end':
    'Il doit tout rebrousser : {b} pas contre {a}. Gardez une barrière jusqu’au dernier tour où elle agit.',

  'course.safe.title': 'Comptez aussi sa barrière',
  'course.safe.ask':
    'Il vous faut {a} pas et à votre rival {b}, mais il a une barrière et vous aucune. Demandez-vous ce qu’elle ' +
    'ferait à chacun de vos chemins.',
  'course.safe.right':
    'Vous quittez le passage étroit, qu’une barrière fermerait. Votre avance peut payer un chemin plus long.',
  'course.safe.tunnel': 'Ce chemin est un tunnel. Il attend que vous y soyez enfoncé, et le ferme.',
  'course.safe.again': 'Ne vous laissez pas tenter de revenir.',
  'course.safe.end':
    'À découvert, sa barrière vous coûte trop peu. Le meilleur chemin est le plus court après la meilleure barrière' +
    ' adverse.',

  'course.crowd.title': 'À quatre au centre',
  'course.crowd.intro':
    'Quatre pions, quatre buts, et {a} pas chacun. On joue dans le sens des aiguilles d’une montre. Parcourez les ' +
    'coups pour voir ce qui change.',
  'course.crowd.racks':
    'Chaque réserve a cinq barrières : vos rivaux en ont trois pour chacune des vôtres. Celui qui mène tôt les ' +
    'attire toutes.',
  'course.crowd.centre': 'Les quatre chemins se croisent sur une case.',
  'course.crowd.third': 'Le joueur suivant ne peut pas sauter : un troisième pion occupe la case d’arrivée.',
  'course.crowd.side-step':
    'Un pion derrière compte comme une barrière, et permet donc le pas de côté. Les autres s’en servent aussi.',
  'course.crowd.end':
    'Le nœud est défait, avec des chemins de {a}, {b}, {c} et {d}. Comptez-les tous à chaque tour, sans oublier qui' +
    ' joue avant qui.',

  'course.stop.title': 'Surveillez les côtés',
  'course.stop.ask':
    'Deux de vos rivaux traversent le plateau de côté, et on les oublie vite. Quelqu’un est sur le point de gagner.' +
    ' Arrêtez-le.',
  'course.stop.right':
    'Un pion qui traverse de côté s’arrête par une barrière dans le sens des colonnes. Son chemin fait maintenant {b}.',
  'course.stop.end':
    'Un tour plus tard, les chemins font {a}, {b}, {c} et {d}. Vous avez gagné du temps, rien de plus : regardez de' +
    ' côté bien avant le dernier pas.',

  'course.duty.title': 'À qui de bloquer ?',
  'course.duty.ask':
    'Un pion est à un pas du but. Vous pourriez laisser faire celui qui joue entre vous deux, s’il avait une ' +
    'barrière. Regardez les réserves.',
  'course.duty.nobody': 'Personne d’autre n’a de barrière : personne d’autre ne peut arrêter ce pion.',
  'course.duty.right':
    'La tâche revient au dernier joueur qui a une barrière avant le tour du meneur. Cette fois, c’était vous.',
  'course.duty.again': 'Le même pion, et la même question.',
  'course.duty.end':
    'Ce chemin fait maintenant {c}, et le vôtre {a}. Les autres ont marché pendant que vous payiez. La réserve vide' +
    ' d’un rival peut vous donner du travail.',

  'course.ladder.title': 'À travers la foule',
  'course.ladder.ask':
    'Deux pions vous barrent la route, et un troisième n’a que {d} pas à faire. Vous devez arriver en deux tours.',
  'course.ladder.right': 'On ne saute pas deux pions, mais le second vous donne un pas de côté.',
  'course.ladder.fence': 'De ce côté, une barrière vous sépare de la dernière rangée.',
  'course.ladder.again': 'Un pion s’est mis sur votre case d’arrivée pour vous bloquer.',
  'course.ladder.end':
    'Le bord derrière lui permet un autre pas de côté, et vous gagnez. Seules les barrières arrêtent vraiment un pion.',
};
