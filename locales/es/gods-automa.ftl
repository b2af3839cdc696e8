## Names

gods-automa-names =
    Mamá Salmuera
    El Barquero
    Tata Polilla
    Doña Herrumbre
    El Cuentagotas
    Niño Trueno
    Tía Ortiga
    La Garza Pálida
    Fray Hollín
    La Comadrona
    Rey Percebe
    Sor Escarcha
    El Farolero
    Tío Tuétano
    La Reina Urraca
    Viuda Cardo
    El Sepulturero
    Primo Eclipse
    San Moho
    El Afilador

## Questions

gods-automa-calls =
    ¿Quién es la deidad de las puertas, y de lo que espera detrás?
    ¿A qué deidad maldicen por su nombre los marineros?
    ¿Qué deidad nació sin querer?
    ¿Quién es la deidad de la cosecha, y qué se cobra a cambio?
    ¿A qué deidad no invitan nunca las demás?
    ¿A qué deidad llaman las madres a las tres de la mañana?
    ¿Quién es la deidad de los ladrones, los embusteros y las segundas oportunidades?
    ¿Qué deidad era antes otra cosa?
    ¿A qué deidad le rezan los dos ejércitos?
    ¿Quién es la deidad más pequeña, y por qué nadie se ríe?
    ¿Qué deidad viene a buscar a los moribundos?
    ¿Quién es la deidad de lo que hay bajo tierra?

gods-automa-follow-ups =
    ¿Quién daría lo que fuera por deshacer esto?
    ¿Quién encontró la manera de enriquecerse con esto?
    ¿Qué se les cuenta de esto a los niños, y qué se les calla?
    ¿Cuál es el único lugar donde esto no es cierto?
    ¿Qué salió mal la primera vez?
    ¿Quién sabe de esto más de lo que admite?
    ¿Qué refrán viene de esto, y cuándo se dice?
    ¿Quién pagó por esto, y con qué?
    ¿Qué consecuencia tuvo esto que nadie buscaba?
    ¿Quién cuenta esta historia al revés?
    ¿Qué pequeño gesto repite la gente cada día a causa de esto?
    ¿Quién quiso acabar con esto, y cómo terminó?
    ¿Qué rastro de esto puede tocar aún un viajero?
    ¿Qué opinan de esto los animales?
    ¿Qué pasaría si todo el mundo olvidara esto?
    ¿A quién dejaron fuera de esa versión?
    ¿Qué es delito a causa de esto?
    ¿Quién le dedicó a esto la vida entera?

gods-automa-echoes-god =
    ¿Qué deidad se atribuye esto, y quién lo hizo en realidad?
    ¿Qué deidad odia esto, y qué ha intentado hasta ahora?
    ¿Qué iba a ser esto, antes de que un dios se entrometiera?
    ¿Qué dos dioses dejaron de hablarse por esto?
    ¿Qué escondieron los dioses detrás de esto?
gods-automa-echoes-heroes =
    ¿Qué héroe hizo de esto un arma?
    ¿Quién partió a ver esto con sus propios ojos, y qué fue lo que volvió?
    ¿Qué ciudad se fundó a causa de esto?
    Hecha la ley, hecha la trampa: ¿quién burló esto por primera vez?
    ¿Qué levantaron los mortales para no olvidar esto?
gods-automa-echoes-dark =
    ¿Cómo se volvió esto contra quienes más lo necesitaban?
    ¿Qué secta creció en torno a esto cuando se apagaron las luces?
    ¿A quién mataron por acordarse de esto?
    ¿Cómo salvó esto a una aldea, y solo a una?
    ¿Qué advertencia había en esto que nadie supo ver?
gods-automa-echoes-now =
    ¿Qué queda hoy de esto, y quién lo custodia?
    ¿Quién intenta que esto se repita?
    ¿En qué se equivocan sobre esto los sabios de hoy?
    ¿Qué pedazo de esto se vende en el mercado? ¿Es auténtico?
    ¿Por qué todo el mundo ha empezado a soñar con esto?

gods-automa-about-god-basic =
    ¿Qué fue lo primero que hizo esta deidad, y qué defecto tiene?
    ¿Dónde se ve todavía la marca del pulgar de esta deidad?
    ¿Qué había ya aquí cuando llegó esta deidad?
    ¿Qué queda de los rivales que esta deidad dejó atrás?
gods-automa-about-god-god =
    ¿Qué desea esta deidad que no puede tomar sin más?
    ¿A qué le tiene miedo esta deidad?
    ¿Cómo se llama la atención de esta deidad, y por qué conviene pensarlo dos veces?
    ¿Con quién está en deuda esta deidad, y por qué?
    ¿Qué no perdonará jamás esta deidad?
    ¿Qué perdió esta deidad, y quién lo tiene ahora?
gods-automa-about-god-heroes =
    ¿A qué mortal prefería esta deidad, y cómo acabó aquello?
    ¿Quién engañó a esta deidad y se salió con la suya?
    ¿Qué don de esta deidad usaron los mortales para otra cosa?
    ¿Qué hay en la sala más honda del primer templo de esta deidad?
    ¿Qué monstruo es culpa de esta deidad?
gods-automa-about-god-dark =
    ¿Dónde estaba esta deidad cuando hacía falta?
    ¿Qué hicieron los sacerdotes de esta deidad para seguir vivos?
    ¿Qué cosa respondió a las plegarias que iban para esta deidad?
    ¿A qué renunció esta deidad para salvar a unos pocos?
    ¿Quién fue la última persona fiel a esta deidad?
gods-automa-about-god-now =
    ¿Quién dice hablar hoy en nombre de esta deidad?
    ¿Qué acaba de hacer esta deidad, por primera vez en siglos?
    ¿Cómo se celebra la fiesta de esta deidad, ahora que nadie recuerda su sentido?
    ¿Dónde vive de incógnito esta deidad?
    ¿Para qué necesita esta deidad a unos don nadie?

gods-automa-challenges =
    Eso dicen los sacerdotes. Yo estaba allí.
    Te saltaste la parte que te da vergüenza.
    Fue al revés, y bien que lo sabes.
    Bonito cuento. Ahora di quién pagó para que se contara.
    Eso fue verdad un tiempo. Luego dejó de serlo.
    Demasiado limpio. Alguien salió lastimado.
    Le diste el mérito a quien no era.
    Así se ve desde arriba. Pregunta a los de abajo.
    Pasó dos veces, y solo contaste la primera.
    La mitad es mentira, y yo sé qué mitad.

## Decrees

gods-decrees-basic-clubs =
    La sal tiene mucho que ver.
    Algo enorme duerme debajo de todo esto, y ha empezado a darse la vuelta.
    Todo depende de una especie de animal, y quedan nueve.
    Hay huesos de por medio, demasiado grandes para ser de nadie.
    Lo que de día es cierto en esto, de noche es al revés.
    Quien anda en esto queda teñido de azul hasta los codos, de por vida.
    Detrás están las abejas, y no son del tamaño que crees.
    Esto empezó siendo una semilla, y no ha terminado de crecer.
gods-decrees-basic-diamonds =
    Solo los niños ven la verdad de esto, y la pierden con el último diente de leche.
    Hay un mapa que lo explica todo, y alguien lo lleva tatuado.
    Los espejos muestran esto tal como es. Por eso los tienen tapados.
    Solo funciona mientras nadie lleve la cuenta.
    Todo el mundo sueña con esto la misma noche del año.
    Esto suena: una sola nota grave. Y últimamente la nota ha cambiado.
    Alguien construyó esto, y dejó las instrucciones a la vista.
    Quien llega a entender esto paga con un recuerdo, y no elige cuál.
gods-decrees-basic-hearts =
    Sin esto no hay boda que valga.
    De esto se encarga una familia, y su única heredera quiere ser panadera.
    Esto solo funciona gracias a dos personas que no se pueden ni ver.
    Esto es prestado, y el dueño está por llegar.
    Aquí todo depende del canto, y desafinar puede costar la vida.
    Las abuelas lo manejan todo, y no le dicen a nadie cómo.
    Mencionarlo es de pésima educación, así que todos usan un diminutivo cariñoso.
    Los gemelos son la excepción, y por eso se les envidia y se les teme.
gods-decrees-basic-spades =
    Esto es lo que quedó al derrumbarse algo mejor.
    Una vez por generación arde todo, y la gente ya cuenta con ello.
    Esto se lo robaron al mar, y el mar lo quiere de vuelta.
    Antes había dos. Uno se comió al otro.
    Por esto se levantó una muralla, y mira hacia el lado equivocado.
    Hay una grieta en todo esto, y cada año se abre un palmo más.
    El hierro lo echa a perder, así que un solo clavo es una declaración de guerra.
    Algo persigue a quien se acerca demasiado. Es lento, y no para nunca.

gods-decrees-god-clubs =
    Un dios perdió una mano por esto, y la mano sigue trabajando.
    Después una diosa se acostó y ya no se levantó. Hoy se siembra encima.
    Todo viene de algo que un dios escupió al toser.
    Una diosa lloró mil años por esto, y el resultado es navegable.
    Por esto una diosa puso un huevo, y lo sigue empollando.
    Un dios mudó la piel por esto, y ahora la lleva puesta otra cosa.
    La única prueba es una pisada, y se tarda un día en cruzarla.
    Para zanjar esto, un dios tuvo que tragarse algo. Aún lo siente moverse.
gods-decrees-god-diamonds =
    Todo se debe a que un dios sacó mal las cuentas.
    Una diosa decidió olvidar esto, y guarda el recuerdo en un frasco.
    Los dioses lo aprendieron de un animal, y jamás lo han reconocido.
    Empezó como una mentira, tan bien contada que se hizo verdad.
    Un dios vio cómo acaba esto, y no ha vuelto a hablar.
    Está todo escrito en las estrellas, pero alguien movió una.
    En el fondo hay un acertijo, y el primer mortal que lo resuelva será un dios.
    Esto lo está soñando una diosa, y los demás se turnan para que nadie haga ruido.
gods-decrees-god-hearts =
    Era un regalo de bodas, y nunca hubo boda.
    Dos dioses comparten la culpa, y se ven una vez al año para no hablar del tema.
    Un dios lo hizo para impresionar a otro, que aún no se ha enterado.
    En esta historia hay una criatura que ningún dios reconoce como suya.
    Todo viene de una cena en la que a los dioses les faltó una silla.
    Una diosa encubre a otra, y desde entonces carga con el odio.
    Se le hizo una promesa a un dios moribundo, que luego mejoró.
    Dos dioses se cambiaron el puesto por un día, y uno no quiso devolverlo.
gods-decrees-god-spades =
    Por esto asesinaron a un dios, y ahora el asesino atiende sus plegarias.
    Se decidió a los dados, y quien ganó hizo trampa.
    Este es el tercer intento. Los dos primeros mundos están enterrados debajo.
    Por esto se arrojó una lanza, que todavía no ha caído.
    Al cielo le costó una de sus lunas.
    Por esto cortaron a un dios en siete pedazos, y cinco ya se han encontrado.
    Algo que no es un dios llamó a la puerta del mundo, y esto es lo que le impide entrar.
    Es el precio de una tregua, y la tregua tiene fecha de vencimiento.

gods-decrees-heroes-clubs =
    Hubo que cavar cuarenta años, todos en el lugar equivocado.
    Casi todo el mérito es de una cabra.
    Alguien tuvo que sostener algo hasta que llegara ayuda. Ahí sigue.
    En esta historia hay una escalera, y nadie ha llegado arriba.
    Todo pasó en una sola noche, por una apuesta.
    Hay un monstruo muerto de por medio, y no se desperdició ni un hueso.
    Hubo que mover un río, y los de río abajo no lo olvidan.
    La estatua que lo conmemora se está girando, muy despacio, para mirar algo.
gods-decrees-heroes-diamonds =
    Lo empezó todo una cocinera, que quería hacer otra cosa.
    Todo gira en torno a una palabra mal traducida.
    En realidad fue un aprendiz, que firmó donde su maestro nunca miraría.
    En esta historia hay una máquina, y nadie sabe cómo se para.
    Hizo falta comprarles un secreto a los muertos, y los muertos cobraron de más.
    Alguien perdió la vista por saber esto, y dijo que le salió barato.
    Empezó con un mensaje en una botella, con la letra de quien la encontró.
    La verdad se guarda en una ronda infantil, con un verso cambiado a propósito.
gods-decrees-heroes-hearts =
    Todo fue por amor a alguien que había pedido que no lo hicieran.
    La persona más famosa de esta historia eran tres hermanas que se turnaban.
    Un juramento se cumplió al pie de la letra, y fue la ruina de todos.
    Todo viene de dos bebés cambiados en la cuna, y los dos se enteraron.
    En el centro de esto hay un rehén que no dejó que pagaran su rescate.
    En esta historia hay un monstruo, y es la madre de alguien.
    Por esto, en todas las casas se sigue poniendo un plato de más.
    Empezó con un forastero que entró hasta que escampara, y se quedó sesenta años.
gods-decrees-heroes-spades =
    Murieron once mil personas, y todo empezó por una escalera prestada.
    El héroe llevaba muerto desde la mañana, y solo lo sabía el caballo.
    Hubo una guerra por esto, y los dos bandos creen que la perdieron.
    Todo gira en torno a una traidora que abrió una puerta, e hizo bien.
    Se resolvió con un duelo que aún dura: los herederos se citan cada primavera.
    Un ejército partió a arreglar esto, y llegó con cien años de retraso.
    Por esto se quemaron las naves, con algo todavía a bordo.
    Si alguien vivió para contarlo, fue gracias a un cobarde.

gods-decrees-dark-clubs =
    Todo viene de aquella nieve tibia y gris que nunca se derritió.
    Detrás está el hambre. Quedaba una sola cosa que comer, y cambiaba a quien la comía.
    La culpa es del bosque. Avanzaba una legua cada noche.
    Empezó en los pozos.
    Tiene que ver con los muertos, que no se pudrían, y con los usos que se les dio.
    Primero llegaron las polillas, tantas que apagaron los fuegos.
    Todo viene de la tarde en que el hierro se puso blando.
    Empezó cuando el mar se retiró, y a la gente se le ocurrió seguirlo.
gods-decrees-dark-diamonds =
    Solo se libraron quienes no sabían leer.
    Una persona lo vio venir, y se hizo rica callando.
    Por esto se arrancaron once años de todos los archivos, y nadie se opuso.
    De esto quedó un rito diario, y nadie recuerda qué mantiene a raya.
    La advertencia era clarísima, en una lengua a cuyo último hablante acababan de ahorcar.
    Todo lo que se sabe de esto lo contó un loro.
    Un libro pudo cambiarlo todo, y sus lectores votaron por quemarlo.
    Viene de cuando los nombres dejaron de servir, y la gente llevaba cencerros.
gods-decrees-dark-hearts =
    Se echó a suertes, y quien sostenía los palitos hizo trampa, por amor.
    Detrás hay un sacerdote que falsificó treinta años de respuestas de su dios.
    Se encargaron los niños, cuando los mayores ya se habían rendido.
    Todo se reduce a una puerta que no se abrió, aunque dentro reconocían las voces.
    Se hizo por compasión, y eso es lo peor.
    Todo porque un criado siguió cumpliendo una orden, sin nadie ya que la anulara.
    Tiene que ver con los perdidos que volvieron casi iguales, y las familias que prefirieron no notarlo.
    Todo viene de dos viejos enemigos que compartieron un fuego todo un invierno.
gods-decrees-dark-spades =
    En esta historia llegan unos salvadores, y fueron peores.
    Llegó con música, y la gente sigue sin soportar esa melodía.
    Dos ejércitos pelearon años por esto, sin saber nunca que eran del mismo bando.
    Pasó por usar el arma de un héroe muerto, solo una vez más.
    En esta historia hay un tirano, y tiene nueve años.
    A algo se le pagaba por no acercarse, y cada año pedía el doble.
    Alguien encendió las hogueras para pedir auxilio, y las vio otra cosa.
    Nada de esto tenía que pasar, pero el mensajero de la paz tenía motivos para no llegar.

gods-decrees-now-clubs =
    Tiene que ver con la cámara que desenterraron la semana pasada. Por dentro estaba tibia.
    En el fondo hay una reliquia sagrada, y la usan para trabar una puerta.
    Todo depende de un puente, y al puente le queda más o menos un mes.
    Lleva a un camino que solo asoma con la marea más baja del año, que es mañana.
    Por esto hay un pueblo entero sobre ruedas.
    Esto depende de un trabajo muy sucio, y quienes lo hacen acaban de soltar la pala.
    Tiene que ver con el barco que acaba de llegar, doscientos años tarde y con el pan aún fresco.
    Por esto ha florecido una horca.
gods-decrees-now-diamonds =
    Un escribiente notó que aquí nada cuadra, y se lo contó a una sola persona.
    En el centro de esto hay una falsificación, que funciona mejor que el original.
    Tres sabios conocían la verdad. Dos han muerto este mes.
    Tiene que ver con la estrella nueva, la que los astrónomos cobran por no ver.
    La clave está en una casa de empeños, y el plazo vence en seis días.
    Una función de títeres acierta cada detalle, hasta los que aún no han pasado.
    Todos los implicados han empezado a decir la misma frase en sueños.
    No paran de llegar cartas sobre esto, con fecha del año que viene.
gods-decrees-now-hearts =
    Una boda lo arreglará en diez días, y los dos novios planean fugarse por separado.
    Quien está detrás murió el invierno pasado, y los criados guardan las apariencias.
    Todos los implicados le deben dinero a la misma viejita encantadora.
    Hay dos bandos, y los dirige la misma persona, que ya no puede más.
    Las lavanderas lo saben todo, y por fin han puesto precio.
    Hay un dios metido en esto. Vive en una pensión y debe tres meses.
    Se ha puesto de moda, que es lo peor que podía pasar.
    Apareció un heredero perdido a reclamarlo todo. Y luego otros dos.
gods-decrees-now-spades =
    Alguien contrató a un asesino por esto, y ahora daría lo que fuera por cancelarlo.
    Debajo hay algo antiguo encadenado, y alguien ha estado vendiendo los eslabones.
    Un ejército sin paga se ha enterado, y está a tres días de marcha.
    Las ratas saben cómo acaba esto. Se fueron todas la misma mañana.
    Con la luna nueva ahorcan por esto a quien no fue, y se niega a que lo rescaten.
    Lleva a un fuerte que ya no envía informes, pero cada semana pide más comida.
    Alguien que sabe de esto más que tú está comprando todos los barcos.
    Esto ha traído al viejo enemigo a las puertas, sin armas y suplicando entrar.

gods-decrees-heroes-closing-clubs =
    Lo que se llevaron cabía dentro de un pan.
    Solo querían tomarlo prestado, pero tuvo crías.
    Desarmaron la cama de un dios para aprovechar la piedra.
gods-decrees-heroes-closing-diamonds =
    Alguien averiguó adónde van de verdad las ofrendas.
    Una niña hizo una pregunta, y el dios no supo qué decir.
    Un mortal pasó lista a los dioses, y sobraba uno.
gods-decrees-heroes-closing-hearts =
    Un dios se declaró delante de todos, y le dijeron que no.
    Una diosa no dejaba morir a un mortal, por más que él se lo pidiera.
    Un dios se quedó a desayunar, y durante cuarenta años nadie hizo su trabajo.
gods-decrees-heroes-closing-spades =
    Un dios sangró, y todos vieron de qué color.
    Ganaron los mortales, y no tenían plan para eso.
    La primera piedra la tiró un sacerdote.

gods-decrees-dark-closing-clubs =
    Fue una mala hierba, la que todos llevaban años arrancando.
    Se cayó una montaña, y había algo detrás.
    Apareció grano en una tumba, y los muertos lo habían estado regando.
gods-decrees-dark-closing-diamonds =
    Desembarcaron unos extraños que huían de algo peor, y esto les pareció el paraíso.
    Alguien siguió a las anguilas.
    Un pésimo navegante pasó de largo la tierra que buscaba.
gods-decrees-dark-closing-hearts =
    Quien los unió era un farsante, y todos estaban al tanto.
    Empezó con una olla de sopa que no ha salido del fuego desde entonces.
    Fue tanta gente a un entierro que descubrieron que eran un ejército.
gods-decrees-dark-closing-spades =
    Al gran enemigo lo derribó quien le cortaba el pelo.
    El enemigo llevaba años muerto cuando alguien se atrevió a mirar.
    Le dieron al enemigo exactamente lo que pedía.

gods-decrees-new-god-clubs =
    Esta deidad siempre está empapada, y en sus pisadas aparecen peces.
    Esta deidad no tiene cuerpo propio, y pide uno prestado con cita previa.
    Esta deidad es una bandada de algo, y nunca ha estado entera en un mismo lugar.
    Esta deidad es demasiado grande para moverse, y hay gente viviendo encima.
    Esta deidad muere cada otoño, y vuelve como un animal distinto.
    Esta deidad tiene una herida que no debe cerrar, porque de ella sale algo útil.
gods-decrees-new-god-diamonds =
    Esta deidad recuerda el futuro, y el pasado solo lo adivina.
    Esta deidad solo oye los susurros.
    Esta deidad lo sabe todo, pero debe mentir una vez en cada respuesta.
    Esta deidad no sabe que lo es, y nadie debe decírselo.
    Esta deidad puede hacer cualquier cosa, una sola vez.
    Esta deidad colecciona últimas palabras, y aún le faltan las de alguien.
gods-decrees-new-god-hearts =
    Esta deidad es un matrimonio que no se habla.
    A esta deidad la criaron unos mortales, y sigue volviendo a casa por las fiestas.
    Esta deidad es más vieja que su madre.
    Esta deidad no sabe echar a una visita, y tiene una desde que empezó el mundo.
    Esta deidad le cuida el puesto a un amigo, que dijo que volvía enseguida.
    Esta deidad tiene un solo fiel a la vez, y lo quiere con locura.
gods-decrees-new-god-spades =
    Esta deidad se comió a su antecesora, que le sigue dando consejos.
    Esta deidad siempre va con quien pierde, y cambia de bando si empieza a ganar.
    Esta deidad vive encadenada, y lo pidió ella.
    Esta deidad fue creada como arma, y se niega a estallar.
    Esta deidad anda prófuga, y cada templo es un escondite.
    Esta deidad sabe qué mortal la matará, y lo está criando.
