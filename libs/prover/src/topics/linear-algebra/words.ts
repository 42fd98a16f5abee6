import { defineWords } from '../../words/word.js';

export const w = defineWords({
  vector: { en: 'vector{,s}', pt: 've{,c}tor{,es}', es: 'vector{,es}' },
  matrix: { en: 'matri{x,ces}', pt: 'matriz{,es}', es: 'matri{z,ces}' },
  vectorLength: { en: 'magnitude|norm', pt: 'norma|módulo', es: 'magnitud|norma|módulo' },
  unitVector: {
    en: 'unit vector in the {same direction as,direction of}',
    pt: 'versor {de,do}|vetor unitário {na direção e sentido,com a mesma direção e sentido} {de,do}',
    es: 'vector unitario {en,con} la {misma dirección que,dirección de,dirección del}',
  },
  dotProduct: {
    en: '{dot,scalar,inner} product',
    pt: 'produto {escalar,interno}',
    es: 'producto {escalar,punto}',
  },
  crossProduct: {
    en: '{cross,vector} product',
    pt: 'produto vetorial',
    es: 'producto {vectorial,cruz}',
  },
  angleBetween: {
    en: 'angle between',
    pt: 'ângulo {entre,formado por,formado pelos}',
    es: 'ángulo {entre,que forman,formado por}',
  },
  projection: {
    en: '{,vector ,orthogonal }projection of',
    pt: 'projeção {,ortogonal }{de,do}',
    es: 'proyección {,ortogonal }{de,del}',
  },
  onto: { en: 'onto|on', pt: 'sobre', es: 'sobre' },
  matrixInverse: {
    en: '{,multiplicative }inverse|inverse matrix',
    pt: '{,matriz }inversa',
    es: '{,matriz }inversa|invers{o,a} multiplicativ{o,a}',
  },
  transpose: { en: 'transpose', pt: '{,matriz }transposta', es: '{,matriz }tra{,n}spuesta' },
  rank: { en: 'rank', pt: 'posto|característica', es: 'rango' },
  trace: { en: 'trace', pt: 'traço', es: 'traza' },
  eigenvalues: {
    en: 'eigenvalues',
    pt: 'autovalores|valores próprios',
    es: 'valores propios|autovalores',
  },
  gaussJordan: {
    en: 'Gauss-Jordan elimination|gauss-jordan{, method}',
    pt: 'eliminação de Gauss-Jordan|{,método de }gauss-jordan',
    es: 'eliminación de Gauss-Jordan|{,método de }gauss-jordan',
  },
  augmentedMatrix: {
    en: 'augmented matrix',
    pt: 'matriz {aumentada,ampliada,completa}',
    es: 'matriz {aumentada,ampliada}',
  },
  forSystem: { en: 'for', pt: 'para', es: 'para' },
  orSingular: {
    en: 'or state that {the matrix,it} is not invertible',
    pt: 'ou mostre que não existe',
    es: 'o indique que no existe',
  },
  nullity: { en: 'nullity', pt: 'nulidade', es: 'nulidad' },
  nullSpace: {
    en: 'basis {for,of} the {null space,nullspace,kernel}',
    pt: 'base {do,para o} {núcleo,espaço nulo}',
    es: 'base {del,para el} {núcleo,espacio nulo}',
  },
  eigenvectors: {
    en: '{,eigenvalues and ,eigenvalues and the ,eigenvalues and corresponding }eigenvectors',
    pt: '{,autovalores e ,autovalores e os }autovetores|{,valores e }vetores próprios',
    es: '{,valores y ,valores propios y ,valores propios y los }vectores propios|{,autovalores y }autovectores',
  },
  reducedForm: {
    en: 'reduced {row echelon,row-echelon,echelon} form|rref',
    pt: 'forma escalonada reduzida',
    es: 'forma escalonada reducida',
  },
  parallelogramArea: {
    en: 'area of the parallelogram',
    pt: 'área do paralelogramo',
    es: 'área del paralelogramo',
  },
  parallelepipedVolume: {
    en: 'volume of the parallelepiped',
    pt: 'volume do paralelepípedo',
    es: 'volumen del paralelepípedo',
  },
  triangleArea: { en: 'area of the triangle', pt: 'área do triângulo', es: 'área del triángulo' },
  spannedBy: {
    en: '{determined,spanned,formed} by the vectors',
    pt: '{determinado,gerado,formado} pelos vetores',
    es: '{determinado,generado,formado} por los vectores',
  },
  throughPoints: {
    en: 'determined by the {,three }points',
    pt: 'determinado pelos pontos',
    es: 'determinado por los puntos',
  },
  characteristicPolynomial: {
    en: 'characteristic polynomial',
    pt: 'polinômio característico',
    es: 'polinomio característico',
  },
  rowReduce: { en: 'row{-, }reduce', pt: '', es: '' },
  independent: {
    en: 'linearly independent',
    pt: 'linearmente independentes',
    es: 'linealmente independientes',
  },
  dependent: {
    en: 'linearly dependent',
    pt: 'linearmente dependentes',
    es: 'linealmente dependientes',
  },
  whoseAugmented: {
    en: 'system {whose augmented matrix is,with augmented matrix,with the augmented matrix}',
    pt: 'sistema cuja matriz {aumentada,ampliada} é',
    es: 'sistema cuya matriz {aumentada,ampliada} es',
  },
  perpendicular: {
    en: 'perpendicular|orthogonal',
    pt: 'perpendiculares|ortogonais',
    es: 'perpendiculares|ortogonales',
  },
  parallel: { en: 'parallel', pt: 'paralelos', es: 'paralelos' },
  angleCalled: { en: 'angle', pt: 'ângulo', es: 'ángulo' },
  length: { en: 'length', pt: 'comprimento', es: 'longitud' },
  columnSpace: {
    en: 'basis {for,of} the column space',
    pt: 'base do espaço coluna',
    es: 'base del espacio {columna,de columnas}',
  },
});
