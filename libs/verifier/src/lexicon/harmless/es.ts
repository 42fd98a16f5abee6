import type { HarmlessWords } from './harmless-words.js';

export const HARMLESS_ES: HarmlessWords = {
  things: `
    persona hombre mujer nino chico adulto alumno estudiante profesor maestro amigo invitado miembro
    socio jugador obrero trabajador empleado cliente pasajero visitante participante candidato
    familia hermano hijo medico paciente soldado votante atleta habitante
    animal perro gato pajaro ave pez peces vaca caballo oveja cabra cerdo gallina pollo pato conejo
    raton buho rana abeja hormiga arana mariposa mono leon tortuga insecto
    manzana naranja platano pera melocoton durazno uva limon mango fresa cereza sandia fruta
    zanahoria patata papa tomate huevo galleta pastel tarta pizza caramelo dulce bombon chocolate
    bocadillo pan helado porcion racion agua leche zumo jugo harina azucar arroz aceite pintura caloria
    libro cuaderno pagina boligrafo lapiz lapices goma hoja papel carta tarjeta sello cromo letra
    palabra juguete pelota bola balon canica globo muneca bloque concha piedra moneda centimo centavo
    billete entrada boleto ficha regalo premio medalla foto cancion pelicula mensaje sol
    caja bolsa saco cesta botella lata frasco vaso taza plato paquete bandeja deposito
    silla mesa cama estante asiento habitacion casa edificio piso puerta ventana baldosa ladrillo
    camisa camiseta vestido zapato calcetin boton cinta vela bombilla ordenador maquina grifo
    coche auto autobus camion moto bicicleta tren barco avion rueda vehiculo viaje vuelta paso escalon
    arbol planta flor rosa semilla estrella planeta pata mano cabeza diente
    juego partido gol punto ronda victoria equipo grupo clase escuela ciudad pregunta problema examen
    voto jugada lanzamiento saludo tarea venta producto articulo pieza trozo unidad cuota
    cosa objeto elemento fila columna linea capa corte noche comite
    manera modo forma opcion caso posibilidad variacion combinacion permutacion camino clave
    numero entero cifra digito termino solucion raices subconjunto conjunto sucesion
    lado arista cara vertice angulo diagonal triangulo rectangulo circulo segmento region
    atomo molecula electron proton neutron celula cromosoma bacteria
    rojo azul verde amarillo negro blanco grande pequeno nuevo viejo diferente distinto posible
    total restante`,
  amounts: `
    total suma cantidad coste costo precio valor ganancia beneficio cambio saldo sueldo descuento
    impuesto interes area superficie volumen perimetro longitud ancho altura profundidad radio
    diametro distancia velocidad tasa aceleracion fuerza energia masa peso densidad presion
    temperatura tiempo duracion edad probabilidad mediana moda pendiente resultado capacidad resto`,
  rivals: 'area superficie volumen perimetro radio diametro mediana moda resto cociente',
  leadIns: `
    hay habia habra existen tiene tienen tenemos tenia tendra queda quedan quedo quedaron quedaran
    sobra sobran falta faltan caben obtiene sale salen resulta dan cuesta cuestan costo costara
    paga pago pagara gasta gasto gana gano recibe recibio recibira compra compro vende vendio come
    comio lee leen leido leyo usa uso necesita necesitan tarda tardo tardara dura mide pesa recorre recorrio hace hizo
    suman fueron seran eran valen con en por`,
  fillers: 'solo solamente aun todavia ahora entonces',
  consequences: 'luego asi entonces finalmente tanto',
  circumstances: 'en para tras durante con',
  names:
    'raiz mayor menor maximo minimo maxima minima media par divisor multiplo inversa seno coseno tangente logaritmo',
  plain: `
    asi yo nos tu usted ella ellos ellas eso esto ese esa este esta su sus le les lo que y
    todo todos todas juntos ser va van debe puede tener ha han estan
    respuesta final correcta simplificada pedido buscado concluimos conclusion creo significa
    sumando multiplicando dividiendo restando resolviendo simplificando sustituyendo calculando
    ecuacion expresion funcion formula sistema afirmacion limite derivada integral determinante
    diferencia cociente razon fraccion porcentaje coeficiente dominio rango centro periodo amplitud
    mcd mcm positivo primer siguiente otro comun mismo hoy dinero capital nombre bien
    matriz vector intervalo inecuacion polinomio coordenada ordenado exacto dado original esperado
    factorizada notacion decimal cientifica real natural primo constante variable curva grafica
    cuadrado cubo esfera cilindro cono poligono hipotenusa base circunferencia posicion medida
    condicion cumple satisface cuyo cuando donde usando aplicando redondeando calculo obtenido
    elijo corresponde alternativa inciso`,
};
